/**
 * The layout of a vtable, as rustc 1.95 has it.
 *
 * Three words come first: the drop glue, the size and the alignment. Then each trait has its methods,
 * in the order of their declaration and after those of its supertraits, less any that need
 * `Self: Sized`. So the vtable of a first supertrait is a prefix of the whole. Any other trait with
 * methods is followed by one more word, which leads to its own vtable.
 */
import { substituteConstraint } from '../../../core/declarations';
import type { Expression, Measure } from '../../../core/expressions';
import type { VtableSlot } from '../../../core/pointer-expressions';
import { reference, substitute, substitution, type Type } from '../../../core/types';
import { at, present } from '../../../support';
import { familyOf, sameBound, type Assumption } from '../infer/assumptions';
import type { TraitReference } from '../items/context';
import type { FunctionItem, TraitItem } from '../items/items';
import { traitPath } from '../items/naming';
import { VTABLE_MEASURES } from '../sizes';
import { findAttribute } from '../syntax/attributes';
import { pointee } from './callable';
import { needsSizedSelf, receiverOf } from './compatibility';
import {
  callMethod,
  labelOfMethod,
  SyntheticFunction,
  type CallSignature,
  type Home,
} from './provider';
import type { TraitObject } from './trait-object';

export type VtableEntry = { readonly name: string } & (
  | { readonly kind: 'drop' }
  | { readonly kind: 'size' | 'align'; readonly measure: Measure }
  /** `method` is `null` for one of the real library's that the prelude lacks. */
  | { readonly kind: 'method'; readonly of: Assumption; readonly method: FunctionItem | null }
  | { readonly kind: 'supertrait'; readonly of: Assumption }
);

/** The prelude lists a trait's slots wherever the real one has more than it declares. */
function methodNames(trait: TraitItem): readonly string[] {
  const declared = [...trait.functions].filter(([, method]) => !needsSizedSelf(method));
  return findAttribute(trait.syntax, 'vtable')?.args ?? declared.map(([name]) => name);
}

export function entriesOf(object: TraitObject): VtableEntry[] {
  const entries: VtableEntry[] = [
    { kind: 'drop', name: 'drop' },
    { kind: 'size', name: 'size', measure: VTABLE_MEASURES.size },
    { kind: 'align', name: 'align', measure: VTABLE_MEASURES.align },
  ];
  const visited = new Set<Assumption>();
  let hasMethods = false;

  function visit(bound: TraitReference): void {
    const of = object.family.find((member) => sameBound(member.bound, bound));
    if (!of || visited.has(of)) return;
    visited.add(of);
    const isPrefix = !hasMethods;
    const { class: trait, args } = bound;
    const bindings = substitution(trait.parameters, args);
    for (const parent of trait.generics.bounds()) visit(substituteConstraint(parent, bindings));
    for (const name of methodNames(trait)) {
      const method = trait.functions.get(name) ?? null;
      entries.push({ kind: 'method', name: `${trait.name}::${name}`, of, method });
    }
    if (familyOf([bound]).every((member) => methodNames(member.bound.class).length === 0)) return;
    if (!isPrefix) entries.push({ kind: 'supertrait', name: traitPath(trait), of });
    hasMethods = true;
  }
  visit(object.bound);
  return entries;
}

/**
 * Nothing here has drop glue. Where rustc has the address of a supertrait's vtable, the slot has a
 * function that pairs the value with that vtable.
 */
export function slotFor(object: TraitObject, entry: VtableEntry): VtableSlot {
  const { name } = entry;
  if ('measure' in entry) return { kind: 'measure', name, measure: entry.measure };
  if (entry.kind === 'drop' || (entry.kind === 'method' && !entry.method)) {
    return { kind: 'vacant', name };
  }

  const { bound, evidence } = entry.of;
  const home: Home = {
    ...object.home,
    typeParameters: object.parameters,
    context: () => [object.bound],
  };
  const { span } = home;
  const shim = (
    label: string,
    { parameters, result }: CallSignature,
    write: (args: readonly Expression[]) => Expression,
  ): VtableSlot => {
    const callee = new SyntheticFunction(home, {
      label: labelOfMethod(home, bound, label),
      signature: { parameters: [reference(object.hidden, true), ...parameters], result },
      write,
    });
    return {
      kind: 'function',
      name,
      callee,
      typeArgs: object.parameters,
      evidence: [{ kind: 'given', index: 0 }],
    };
  };

  if (entry.kind === 'supertrait') {
    const type = reference(object.upcast(bound, []), true);
    return shim('{upcast}', { parameters: [], result: type }, (args) => ({
      kind: 'pack',
      pointer: at(args, 0),
      evidence: [evidence()],
      type,
      span,
    }));
  }

  const method = present(entry.method, 'method');
  const receiver = receiverOf(method);
  if (receiver === 'reference') {
    return { kind: 'function', name, callee: method, typeArgs: bound.args, evidence: [evidence()] };
  }
  const { typeParameters, parameters, result } = method.signature();
  const atHidden = (type: Type): Type => substitute(type, substitution(typeParameters, bound.args));
  const rest = { parameters: parameters.slice(1).map(atHidden), result: atHidden(result) };
  return shim(`${method.syntax.name.text}::{shim}`, rest, (args) => {
    const pointer = at(args, 0);
    const type = atHidden(at(parameters, 0));
    const self: Expression =
      receiver === 'owner'
        ? { kind: 'construct', variant: 0, fields: [pointer], type, span }
        : pointee(pointer);
    return callMethod(method, bound.args, evidence(), [self, ...args.slice(1)], span);
  });
}
