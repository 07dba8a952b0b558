/**
 * An *owner* is whatever has type parameters and can be told something about them: a function, by a
 * hidden argument; an instance or a dynamic interface, by a word of its record; and the *entry* of a
 * class's method in all tables, which is told about the method's own parameters.
 */
import type {
  Evidence,
  FunctionDeclaration,
  InstanceDeclaration,
  Program,
} from '../../../core/declarations';
import type { Expression } from '../../../core/expressions';
import type { DynamicInterface, Mention } from '../../../core/pointer-expressions';
import { elementOf, type DynamicType, type Type, type TypeVariable } from '../../../core/types';
import { descendantsOf } from '../../../core/walk';
import { sideTable } from '../../../side-table';
import { at, cached, present, reachable } from '../../../support';
import { methodsOf } from '../../dictionary/records';
import { calleeOf, methodIn, ownParameters, type Callee } from './callees';

interface Entry {
  readonly entryOf: FunctionDeclaration;
}

export type Owner = FunctionDeclaration | InstanceDeclaration | DynamicInterface | Entry;

export interface Use {
  readonly owner: Owner;
  readonly typeArgs: readonly Type[];
}

const entries = sideTable<FunctionDeclaration, Entry>();

export function entryOf(method: FunctionDeclaration): Owner {
  return cached(entries, method, () => ({ entryOf: method }));
}

export function ownerOf({ callee, isIndirect }: Callee): Owner {
  return isIndirect ? entryOf(callee) : callee;
}

export function parametersOf(owner: Owner): readonly TypeVariable[] {
  if ('entryOf' in owner) return parametersOf(owner.entryOf);
  if ('signature' in owner) return owner.signature().typeParameters;
  return 'head' in owner ? owner.typeParameters : owner.parameters;
}

export function dynamicBehind(pointer: Type): DynamicType {
  const target = elementOf(pointer);
  return present(target.kind === 'dynamic' ? target : null, 'dynamic type');
}

/** Those of its body, if it has one. */
export function nodesOf(owner: Owner): Expression[] {
  const body = 'signature' in owner ? owner.body() : null;
  return body ? descendantsOf(body.value) : [];
}

export function usesOf(owner: Owner, program: Program): Use[] {
  if ('signature' in owner) return nodesOf(owner).flatMap(usesBy);
  if ('slots' in owner) {
    return owner.slots().flatMap((slot) => (slot.kind === 'function' ? usesOfMention(slot) : []));
  }
  if ('head' in owner) {
    // Reading all the prelude's defaults would take long, and none asks anything of `Self`.
    const methods = methodsOf(owner.head.class)
      .filter((method) => method.origin !== 'prelude' || owner.method(method))
      .map((method) => methodIn(owner, method));
    return [
      ...methods.map(({ callee, typeArgs }) => ({ owner: callee, typeArgs })),
      ...(owner.superclassEvidence?.() ?? []).flatMap(usesOfEvidence),
    ];
  }

  const method = owner.entryOf;
  const own = ownParameters(method);
  // The prelude's calls are compiled before any program's instances are known.
  const functions = method.origin === 'prelude' ? [] : program.functions;
  return [method, ...functions.filter((one) => one.declaration?.() === method)].map((one) => ({
    owner: one,
    typeArgs: [...parametersOf(one).slice(0, -own.length), ...own],
  }));
}

function usesBy(node: Expression): Use[] {
  if (node.kind === 'call' || node.kind === 'pointerTo') return usesOfMention(node);
  if (node.kind !== 'pack') return [];
  const dynamic = dynamicBehind(node.type);
  const typeArgs = [elementOf(node.pointer.type), ...dynamic.args];
  return [{ owner: dynamic.interface, typeArgs }, ...node.evidence.flatMap(usesOfEvidence)];
}

function usesOfMention(mention: Mention): Use[] {
  const callee = calleeOf(mention);
  const { typeArgs, evidence } = callee;
  return [{ owner: ownerOf(callee), typeArgs }, ...evidence.flatMap(usesOfEvidence)];
}

function usesOfEvidence(evidence: Evidence): Use[] {
  if (evidence.kind === 'given') return [];
  if (evidence.kind === 'superclass') return usesOfEvidence(evidence.of);
  const { instance, typeArgs, context } = evidence;
  return [{ owner: instance, typeArgs }, ...context.flatMap(usesOfEvidence)];
}

const measuring = sideTable<Program, boolean>();

/** Whether the program may read the size of a value from its vtable. */
export function readsMeasureSlots(program: Program): boolean {
  const isPrelude = (owner: Owner): boolean => 'origin' in owner && owner.origin === 'prelude';
  const isOfDynamic = (owner: Owner): boolean =>
    'head' in owner && at(owner.head.args, 0).kind === 'dynamic';
  const next = (owner: Owner): Owner[] =>
    isPrelude(owner) && !isOfDynamic(owner) ? [] : usesOf(owner, program).map((use) => use.owner);
  const isRead = (node: Expression): boolean =>
    node.kind === 'callSlot' &&
    at(dynamicBehind(node.object.type).interface.slots(), node.slot).kind === 'measure';

  return cached(measuring, program, () => {
    const written = program.functions.filter(({ origin }) => origin === 'program');
    return [...reachable<Owner>(written, next)].some((owner) => nodesOf(owner).some(isRead));
  });
}
