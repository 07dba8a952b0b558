/** Which traits can follow `dyn`: those whose every method either fits a vtable or stays out of it. */
import { sameType, someSubterm, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, present } from '../../../support';
import { isOwner } from '../items/library-types';
import { familyOf } from '../infer/assumptions';
import { isSized, needsEvidence, type FunctionItem, type TraitItem } from '../items/items';
import type { TraitObject } from './trait-object';

/** `null` for any other kind of `self`, and for none. */
export function receiverOf(method: FunctionItem): 'reference' | 'owner' | 'value' | null {
  if (!method.syntax.hasSelf) return null;
  const self = at(method.generics.all, 0);
  const type = at(method.declaredSignature().parameters, 0);
  if (type.kind === 'variable') return type === self ? 'value' : null;
  if (type.args[0] !== self) return null;
  if (type.kind === 'reference') return 'reference';
  return isOwner(type) ? 'owner' : null;
}

export function needsSizedSelf({ generics }: FunctionItem): boolean {
  const onSelf = generics.bounds().filter(({ args }) => args[0] === generics.all[0]);
  return familyOf(onSelf).some(({ bound }) => isSized(bound));
}

/** This comes first, since to the object such a result would look like an associated type. */
export function rejectReturnedTypes(object: TraitObject, span: Span): void {
  for (const { bound } of object.family) {
    for (const { returnedBy: name = '' } of bound.class.returned) {
      const method = present(bound.class.functions.get(name), name);
      if (needsSizedSelf(method)) {
        unsupported(span, `\`dyn\` of a trait whose method \`${name}\` returns \`impl Trait\``);
      }
      incompatible(object, `\`${name}\` returns \`impl Trait\``, span);
    }
  }
}

function incompatible({ trait }: TraitObject, reason: string, span: Span): never {
  return invalid(span, `the trait \`${trait.name}\` is not dyn compatible: ${reason}`);
}

const compatible = new WeakSet<TraitObject>();

export function requireCompatible(object: TraitObject, span: Span): void {
  if (compatible.has(object)) return;
  const traits = object.family.map(({ bound }) => bound.class);
  const reason = object.family.some(({ bound }) => isSized(bound))
    ? 'it needs `Self: Sized`'
    : traits.map((trait) => obstacleIn(trait, traits)).find(Boolean);
  if (reason) incompatible(object, reason, span);

  // Whether these get a slot of their own, or a vacant one, depends on the type arguments.
  for (const { bound } of object.family) {
    const isRepeated = traits.indexOf(bound.class) !== traits.lastIndexOf(bound.class);
    const isOpen = (type: Type): boolean => someSubterm(type, ({ kind }) => kind === 'variable');
    if (isRepeated && bound.args.slice(1).some(isOpen)) {
      unsupported(
        span,
        `\`dyn\` of a trait that extends \`${bound.class.name}\` twice, at its own parameters`,
      );
    }
    for (const [name, method] of bound.class.functions) {
      if (method.generics.bounds().length === 0 || needsSizedSelf(method)) continue;
      unsupported(span, `\`dyn\` of a trait whose method \`${name}\` has a \`where\` clause`);
    }
  }
  compatible.add(object);
}

function obstacleIn(trait: TraitItem, family: readonly TraitItem[]): string | null {
  const self = at(trait.parameters, 0);
  /** An associated type of the object is known, though `Self` is not. */
  const mentionsSelf = (type: Type): boolean => {
    if (type.kind === 'variable') return type === self;
    const isOwn = type.kind === 'projection' && sameType(at(type.args, 0), self);
    if (isOwn && family.some((member) => member === type.member.owner)) return false;
    return type.args.some(mentionsSelf);
  };

  // The prelude leaves out its one method, which is generic.
  if (trait.id === 'std::hash::Hash') return '`hash` has type parameters';
  const selfish = trait.generics.bounds().find(({ args }) => args.slice(1).some(mentionsSelf));
  if (selfish) return `it uses \`Self\` as an argument of \`${selfish.class.name}\``;

  for (const [name, method] of trait.functions) {
    if (method.isConstant) return `it has the constant \`${name}\``;
    if (needsSizedSelf(method)) continue;
    if (!method.syntax.hasSelf) return `\`${name}\` has no \`self\` parameter`;
    if (method.generics.own.length > 0) return `\`${name}\` has type parameters`;
    if (!receiverOf(method)) return `the \`self\` of \`${name}\` cannot be dispatched on`;
    const { parameters, result } = method.declaredSignature();
    const bounded = method.generics
      .bounds()
      .filter(needsEvidence)
      .flatMap(({ args }) => args);
    if ([...parameters.slice(1), result, ...bounded].some(mentionsSelf)) {
      return `\`${name}\` mentions \`Self\` other than as its receiver`;
    }
  }
  return null;
}
