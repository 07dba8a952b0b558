/**
 * Finds the dictionary for a constraint, as GHC does.
 *
 * A *wanted* constraint arises wherever something overloaded is used. The *givens* are the contexts
 * of the definitions around that place. A wanted is proved by the first of these that applies:
 *
 * 1. a superclass of a given, searched depth first and from the left;
 * 2. a given itself, so that with `(Eq a, Ord a)` the dictionary for `Eq a` is `$p1Ord $dOrd`;
 * 3. the one instance whose head matches, applied to the proofs of its context.
 *
 * Only in the context of an instance does the given itself come first.
 *
 * While types are still being inferred, `reduce` takes these steps as far as they go, to see what a
 * binding must ask its callers for. Once all types are known, `prove` takes them again from the top.
 */
import type { Evidence } from '../../../core/declarations';
import { sameType, substitute, type Type, type TypeVariable } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { copyWith, flatMap, present } from '../../../support';
import type { ClassItem } from '../entities/classes';
import type { Definition } from '../entities/definition';
import { headName } from '../entities/instance-names';
import type { InstanceItem } from '../entities/instances';
import type { Module } from '../entities/module';
import { hasVariableHead } from '../entities/types';
import type { Predicate } from '../entities/variable';
import { isLeftOutInstance } from '../prelude';
import { showPredicate } from '../report/naming';
import { agreeAtTop, known, settled, unknownsOf } from './unification';

export interface Givens {
  readonly outer: Givens | null;
  /** For a binding without a signature, these are filled in when it is generalised. */
  readonly predicates: Predicate[];
  /** How many of them, from the first, are the context of an instance. */
  readonly fromInstance?: number;
  /** The local function that takes them; `null` at the top level. */
  owner: Definition | null;
  /** GHC infers a context without looking at the givens further out. */
  isBeingInferred?: boolean;
}

export interface Wanted extends Predicate {
  readonly givens: Givens | null;
  readonly span: Span;
  /** Whether its superclasses have had their effect on the order of constraints. */
  readonly isExpanded?: boolean;
  /** Which use of an open parameter it arose from: see `ParameterUses`. */
  use?: Type | undefined;
}

export type Proof = Predicate &
  (
    | { readonly rule: 'given'; readonly givens: Givens; readonly index: number }
    | { readonly rule: 'superclass'; readonly of: Proof; readonly index: number }
    | {
        readonly rule: 'instance';
        readonly instance: InstanceItem;
        readonly typeArgs: readonly Type[];
        readonly premises: readonly Proof[];
      }
  );

interface Match {
  readonly instance: InstanceItem;
  readonly bindings: ReadonlyMap<TypeVariable, Type>;
}

export function isSame(one: Predicate, other: Predicate): boolean {
  return one.class === other.class && sameType(known(one.type), known(other.type));
}

export function superclassesOf({ class: owner, type }: Predicate): Predicate[] {
  const bindings = new Map([[owner.parameter, type]]);
  return owner
    .supers()
    .map((above) => ({ class: above.class, type: substitute(above.type, bindings) }));
}

/** The indices of the superclasses that lead from one predicate up to another, which is not itself. */
function pathUp(from: Predicate, to: Predicate, seen: Set<ClassItem> = new Set()): number[] | null {
  for (const [index, above] of superclassesOf(from).entries()) {
    if (isSame(above, to)) return [index];
    const isKnown = above.type === from.type && seen.has(above.class);
    if (above.type === from.type) seen.add(above.class);
    const rest = !isKnown && pathUp(above, to, seen);
    if (rest) return [index, ...rest];
  }
  return null;
}

function select(of: Proof, index: number): Proof {
  const { class: above, type } = present(superclassesOf(of)[index], 'superclass');
  return { class: above, type, rule: 'superclass', of, index };
}

function fromGivens(wanted: Predicate, givens: Givens | null): Proof | null {
  if (!givens) return null;
  const isBlind = givens.isBeingInferred && hasVariableHead(wanted.type);
  const outer = !isBlind && fromGivens(wanted, givens.outer);
  if (outer) return outer;
  const direct = givens.predicates.map((one, index): Proof => ({
    class: one.class,
    type: one.type,
    rule: 'given',
    givens,
    index,
  }));
  const ofInstance = direct.slice(0, givens.fromInstance ?? 0).find((one) => isSame(one, wanted));
  if (ofInstance) return ofInstance;
  for (const given of direct) {
    const proof = pathUp(given, wanted)?.reduce(select, given);
    if (proof) return proof;
  }
  return direct.find((given) => isSame(given, wanted)) ?? null;
}

/** With `isHopeful`, an unknown counts as matching anything. */
function match(instance: InstanceItem, type: Type, isHopeful: boolean): Match | null {
  const bindings = new Map<TypeVariable, Type>();
  const test = (pattern: Type, actual: Type): boolean => {
    if (isHopeful && actual.kind === 'variable') return true;
    if (pattern.kind !== 'variable') return agreeAtTop(pattern, actual, test);
    const before = bindings.get(pattern) ?? actual;
    bindings.set(pattern, before);
    return isHopeful || sameType(before, actual);
  };
  return test(instance.predicate.type, type) ? { instance, bindings } : null;
}

/** `null` if that turns on what a variable stands for. */
function selectInstance(module: Module, wanted: Wanted): Match | null {
  const { type, span } = wanted;
  const head = type.kind === 'variable' || type.kind === 'application' ? null : type.head;
  const candidates = module.instancesOf(wanted.class, head).filter((one) => match(one, type, true));
  const matches = candidates.map((one) => match(one, type, false)).filter((one) => one !== null);
  if (matches.length === 1 && candidates.length === 1) return present(matches[0], 'instance');
  if (unknownsOf([type]).length > 0 && (candidates.length > 0 || head === null)) return null;
  if (matches.length > 0) invalid(span, `overlapping instances for \`${showPredicate(wanted)}\``);
  return head === null ? null : noInstance(wanted);
}

function noInstance(wanted: Wanted): never {
  const { class: owner, type, span } = wanted;
  const shown = `\`${showPredicate(wanted)}\``;
  if (hasVariableHead(type)) {
    invalid(span, `no instance for ${shown}: add it to the context of the signature`);
  }
  const isOfLibrary = owner.module.isLibrary && !(type.kind === 'data' && !type.data.inPrelude);
  if (isOfLibrary && isLeftOutInstance(owner.name, headName(type))) {
    unsupported(span, `the instance ${shown}`);
  }
  return invalid(span, `no instance for ${shown}`);
}

function premisesFor(wanted: Wanted, { bindings }: Match, context: readonly Predicate[]): Wanted[] {
  return context.map((one) =>
    copyWith(wanted, { isExpanded: false, class: one.class, type: substitute(one.type, bindings) }),
  );
}

/** What is left to prove, once givens and instances have done what they can for now. */
export function reduce(
  module: Module,
  original: Wanted,
  contextOf: (instance: InstanceItem, wanted: Wanted) => readonly Predicate[] = (instance) =>
    instance.premises(),
): Wanted[] {
  const wanted = copyWith(original, { type: known(original.type) });
  if (fromGivens(wanted, wanted.givens)) return [];
  const found = selectInstance(module, wanted);
  if (!found) return [wanted];
  return flatMap(premisesFor(wanted, found, contextOf(found.instance, wanted)), (one) =>
    reduce(module, one, contextOf),
  );
}

export function prove(module: Module, original: Wanted): Proof {
  const wanted = copyWith(original, { type: settled(original.type) });
  const given = fromGivens(wanted, wanted.givens);
  if (given) return given;
  const found = selectInstance(module, wanted) ?? noInstance(wanted);
  const { instance, bindings } = found;
  return {
    class: wanted.class,
    type: wanted.type,
    rule: 'instance',
    instance,
    typeArgs: instance.typeParameters.map((parameter) => substitute(parameter, bindings)),
    premises: premisesFor(wanted, found, instance.premises()).map((one) => prove(module, one)),
  };
}

/** With only the last of any repeats, and without what is a superclass of another. */
export function minimal(predicates: readonly Predicate[]): Predicate[] {
  const distinct: Predicate[] = [];
  for (const { class: owner, type } of predicates.toReversed()) {
    if (!distinct.some((one) => isSame(one, { class: owner, type }))) {
      distinct.unshift({ class: owner, type });
    }
  }
  return distinct.filter((one) => !distinct.some((other) => pathUp(other, one)));
}

export function evidenceOf(proof: Proof): Evidence {
  switch (proof.rule) {
    case 'given':
      return { kind: 'given', index: proof.index, of: proof.givens.owner?.declaration() };
    case 'superclass':
      return { kind: 'superclass', of: evidenceOf(proof.of), index: proof.index };
    case 'instance': {
      const { instance, typeArgs, premises } = proof;
      return { kind: 'instance', instance, typeArgs, context: premises.map(evidenceOf) };
    }
  }
}
