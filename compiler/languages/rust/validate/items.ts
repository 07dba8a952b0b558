/** What must hold of a program's items, apart from its impls' relation to their traits. */
import { fieldTypes, isUnsized, someSubterm, dataType, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, reachable, zip } from '../../../support';
import { evaluateNow } from '../check/constants';
import { runnable } from '../check/promotion';
import { Solver } from '../infer/solver';
import { requireWellFormed } from '../infer/well-formed';
import type { Crate } from '../items/crate';
import { isNamed, type Generics } from '../items/generics';
import { DataItem, TraitItem, type FunctionItem } from '../items/items';
import { Closure } from '../synthetic/closure';
import { reveal } from '../synthetic/opaque';
import { validateImpl } from './impls';
import { isNested, rejectOwning } from './nested-types';

export function validate(crate: Crate): void {
  for (const trait of crate.traits) validateSupertraits(trait);
  for (const alias of crate.aliases) alias.type();
  for (const item of crate.data) validateData(item);
  for (const impl of crate.impls) validateImpl(impl);
  const functions = crate.allFunctions().filter(({ origin }) => origin === 'program');
  for (const item of functions) validateSignature(item);
  const nested = crate.data.filter(isNested);
  for (const item of functions) {
    const body = item.body();
    if (body && nested.length > 0) rejectOwning(nested, body);
  }
  for (const opaque of crate.opaques) opaque.hidden();
  for (const closure of crate.closures) validateClosure(closure);
  for (const item of functions) {
    const isEvaluated =
      item.isConstant && item.generics.all.length === 0 && runnable(item) === item;
    const value = isEvaluated ? item.body()?.value : null;
    if (value) evaluateNow({ crate }, value);
  }
}

function validateClosure(closure: Closure): void {
  const mentionedBy = (one: Closure): Closure[] => {
    const { parameters, result } = one.definition.signature();
    const types = [...parameters, result, ...one.capturedTypes()].map(reveal);
    return [...reachable(types, (type) => (type.kind === 'variable' ? [] : type.args))].flatMap(
      (type) => (type.kind === 'data' && type.data instanceof Closure ? [type.data] : []),
    );
  };
  if (reachable(mentionedBy(closure), mentionedBy).has(closure)) {
    invalid(closure.definition.span, 'a closure cannot capture, take or return itself');
  }
}

function validateSupertraits(trait: TraitItem): void {
  const supertraits = ({ generics }: TraitItem): TraitItem[] =>
    generics.syntax.predicates
      .filter(({ subject }) => isNamed(subject, 'Self'))
      .map((predicate) => generics.context.traitNamed(predicate.trait));
  if (reachable(supertraits(trait), supertraits).has(trait)) {
    invalid(trait.syntax.name.span, `\`${trait.name}\` is among its own supertraits`);
  }
  trait.generics.bounds();
}

/** `types` must be well formed and sized, given the bounds. */
function validateTypes(
  solver: Solver,
  generics: Generics,
  types: readonly [Type, Span][],
  sized: boolean,
): void {
  for (const parameter of generics.own) parameter.fallback();
  for (const [type, span] of types) {
    requireWellFormed(solver, type, span);
    if (sized) solver.require({ kind: 'sized', type }, span);
  }
  solver.settle();
}

function validateData(item: DataItem): void {
  const { syntax, generics } = item;
  const fields = zip(item.variants(), syntax.variants).flatMap(([variant, written]) => {
    rejectRepeats(
      written.fields.map(({ name }) => [name.text, name.span]),
      'field',
    );
    return zip(variant.fields, written.fields).map(([{ type }, field]): [Type, Span] => [
      type,
      field.type.span,
    ]);
  });
  const tags = zip(item.variants(), syntax.variants).map(([{ tag }, { name }]): [string, Span] => [
    String(tag),
    name.span,
  ]);
  rejectRepeats(tags, 'discriminant');

  const unsized = fields.find(
    ([type]) => isUnsized(type) || (type.kind === 'variable' && type.maybeUnsized),
  );
  if (unsized) unsupported(unsized[1], 'a field whose size is not known at compile time');
  validateTypes(
    new Solver(item.scope.crate, generics.assumptions(), syntax.span),
    generics,
    fields,
    true,
  );

  const fixed = generics.bounds().flatMap(({ equalities }) => equalities.map(({ type }) => type));
  const uses = [...fields.map(([type]) => type), ...fixed];
  for (const [parameter, { name }] of zip(generics.own, syntax.generics.parameters)) {
    if (
      parameter.valueType() ||
      uses.some((type) => someSubterm(type, (part) => part === parameter))
    ) {
      continue;
    }
    invalid(
      name.span,
      `the parameter \`${name.text}\` is never used; a \`PhantomData\` field would use it`,
    );
  }

  const held = (data: DataItem): DataItem[] =>
    inlineParts(data).flatMap((part) =>
      part.kind === 'data' && part.data instanceof DataItem ? [part.data] : [],
    );
  if (reachable(held(item), held).has(item)) {
    invalid(
      syntax.name.span,
      `\`${item.name}\` contains itself, so its size is infinite; a \`Box\` would break the cycle`,
    );
  }
}

/** The types that a value holds in its own bytes, rather than behind a pointer. */
function inlineParts(item: DataItem, entered: readonly DataItem[] = []): Type[] {
  const parts = (type: Type): Type[] => {
    if (type.kind === 'tuple') return type.args.flatMap(parts);
    if (type.kind === 'array') return parts(type.args[0]);
    if (type.kind !== 'data' || !(type.data instanceof DataItem)) return [type];
    if (type.args.length === 0 || entered.includes(type.data)) return [type];
    const inner = inlineParts(type.data, [...entered, type.data]);
    const kept = type.args.filter((_, index) => inner.includes(at(type.data.parameters, index)));
    return [type, ...kept.flatMap(parts)];
  };
  const self = dataType(item, item.parameters);
  return item.variants().flatMap((_, variant) => fieldTypes(self, variant).flatMap(parts));
}

function rejectRepeats(names: readonly [string, Span][], what: string): void {
  const seen = new Set<string>();
  for (const [name, span] of names) {
    if (seen.has(name)) invalid(span, `the ${what} \`${name}\` is given twice`);
    seen.add(name);
  }
}

function validateSignature(item: FunctionItem): void {
  const { syntax, span } = item;
  if (!syntax.body && !(item.owner instanceof TraitItem)) invalid(span, 'this item needs a body');
  if (syntax.hasSelf && !item.owner) invalid(span, '`self` is allowed only in a trait or an impl');
  const names = syntax.parameters.flatMap(({ pattern }): [string, Span][] =>
    pattern.kind === 'name' ? [[pattern.name.text, pattern.span]] : [],
  );
  rejectRepeats(names, 'parameter');

  const { parameters, result } = item.declaredSignature();
  const spans = [...syntax.parameters.map(({ type }) => type.span), syntax.result?.span ?? span];
  const solver = new Solver(item.scope.crate, item.assumptions(), span);
  validateTypes(solver, item.generics, zip([...parameters, result], spans), syntax.body !== null);
}
