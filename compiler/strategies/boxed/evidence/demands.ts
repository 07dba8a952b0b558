/**
 * Finds the numbers that generic code needs to know of its type parameters.
 *
 * A *demand* is the value of a const parameter, or a measure of a type that has variables, such as
 * `size_of::<Option<T>>()`. An *owner* is whatever can be given one: a function, as a hidden argument;
 * an instance or a dynamic interface, as a word of its dictionary or vtable; and the *entry* of a
 * class's method in all dictionaries, for the demands on the method's own parameters.
 *
 * An owner has the demands that it makes itself, and those of the owners that it uses, as far as these
 * are still open at its type arguments. That is a least fixed point, and is infinite only where a
 * measured type grows in recursion.
 */
import type {
  Evidence,
  FunctionDeclaration,
  InstanceDeclaration,
  Program,
} from '../../../core/declarations';
import type { Expression, Measure } from '../../../core/expressions';
import type { DynamicInterface, Mention } from '../../../core/pointer-expressions';
import {
  elementOf,
  sameType,
  SIZE,
  someSubterm,
  substitute,
  substitution,
  type Type,
  type TypeVariable,
} from '../../../core/types';
import { descendantsOf } from '../../../core/walk';
import { unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { cached, present } from '../../../support';
import { methodsOf } from '../../dictionary/records';
import { constArgumentsOf } from '../values/classes';
import { calleeOf, methodIn, ownParameters, type Callee } from './callees';

export interface Demand {
  /** `null` for the value that `argument` stands for. */
  readonly measure: Measure | null;
  readonly argument: Type;
  /** Of the number. */
  readonly type: Type;
  readonly span: Span;
}

interface Entry {
  readonly entryOf: FunctionDeclaration;
}

export type Owner = FunctionDeclaration | InstanceDeclaration | DynamicInterface | Entry;

interface Use {
  readonly owner: Owner;
  readonly typeArgs: readonly Type[];
}

interface Survey {
  /** A demand that mentions any other variable is some other owner's. */
  readonly variables: readonly TypeVariable[];
  readonly demands: Demand[];
  readonly uses: readonly Use[];
}

/** No recursion that ends comes near these. */
const MOST_MEASURES = 200;
const MOST_PARTS = 200;

const entries = new WeakMap<FunctionDeclaration, Entry>();
const settled = new WeakMap<Owner, readonly Demand[]>();
const openness = new WeakMap<Type, boolean>();

export function entryOf(method: FunctionDeclaration): Owner {
  return cached(entries, method, () => ({ entryOf: method }));
}

export function ownerOf({ callee, isIndirect }: Callee): Owner {
  return isIndirect ? entryOf(callee) : callee;
}

export function isOpen(type: Type): boolean {
  return type.kind === 'variable' || cached(openness, type, () => type.args.some(isOpen));
}

export function sameDemand(one: Demand, other: Demand): boolean {
  return one.measure?.name === other.measure?.name && sameType(one.argument, other.argument);
}

/** A demand of the owner, as one who uses it at these type arguments sees it. */
export function demandAt(demand: Demand, { owner, typeArgs }: Use): Demand {
  const bindings = substitution(parametersOf(owner), typeArgs);
  return { ...demand, argument: substitute(demand.argument, bindings) };
}

/** The length of an array type. */
export function lengthOf(type: Type, span: Span): Demand | null {
  return type.kind === 'array' ? { measure: null, argument: type.args[1], type: SIZE, span } : null;
}

export function demandsOf(root: Owner, program: Pick<Program, 'functions'>): readonly Demand[] {
  const known = settled.get(root);
  if (known) return known;

  const surveys = new Map([[root, surveyOf(root, program)]]);
  for (const { uses } of surveys.values()) {
    for (const { owner } of uses) {
      if (!settled.has(owner)) cached(surveys, owner, () => surveyOf(owner, program));
    }
  }
  const soFar = (owner: Owner): readonly Demand[] =>
    settled.get(owner) ?? present(surveys.get(owner), 'survey').demands;

  for (let hasGrown = true; hasGrown;) {
    hasGrown = false;
    for (const survey of surveys.values()) {
      const inherited = survey.uses.flatMap((use) =>
        soFar(use.owner).map((demand) => demandAt(demand, use)),
      );
      for (const demand of inherited) hasGrown = add(survey, demand) || hasGrown;
    }
  }
  for (const [owner, { demands }] of surveys) settled.set(owner, demands);
  return soFar(root);
}

function add({ variables, demands }: Survey, demand: Demand): boolean {
  if (!isOpen(demand.argument)) return false;
  let parts = 0;
  const isForeign = someSubterm(demand.argument, (part) => {
    if (demand.measure && (++parts > MOST_PARTS || demands.length > MOST_MEASURES)) {
      unsupported(demand.span, `\`${demand.measure.name}\` of a type that grows in recursion`);
    }
    return part.kind === 'variable' && !variables.includes(part);
  });
  if (isForeign || demands.some((other) => sameDemand(demand, other))) return false;
  demands.push(demand);
  return true;
}

function parametersOf(owner: Owner): readonly TypeVariable[] {
  if ('entryOf' in owner) return parametersOf(owner.entryOf);
  if ('signature' in owner) return owner.signature().typeParameters;
  return 'head' in owner ? owner.typeParameters : owner.parameters;
}

function surveyOf(owner: Owner, program: Pick<Program, 'functions'>): Survey {
  const variables = 'entryOf' in owner ? ownParameters(owner.entryOf) : parametersOf(owner);
  if (variables.length === 0) return { variables, demands: [], uses: [] };

  const body = 'signature' in owner ? owner.body() : null;
  const nodes = body ? descendantsOf(body.value) : [];
  const uses = [...nodes.flatMap(usesBy), ...declaredUses(owner, program)];
  const survey = { variables, demands: [], uses: uses.filter((use) => use.typeArgs.some(isOpen)) };
  for (const demand of nodes.flatMap(demandsBy)) add(survey, demand);
  return survey;
}

function declaredUses(owner: Owner, program: Pick<Program, 'functions'>): Use[] {
  if ('signature' in owner) return [];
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
  const dynamic = node.kind === 'pack' && elementOf(node.type);
  if (!dynamic || dynamic.kind !== 'dynamic') return [];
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

function demandsBy(node: Expression): Demand[] {
  const { type, span } = node;
  switch (node.kind) {
    case 'valueOf':
      return [{ measure: null, argument: node.argument, type, span }];
    case 'measure':
      return [{ measure: node.measure, argument: node.argument, type, span }];
    case 'construct':
      return constArgumentsOf(type).map((one) => ({ ...one, measure: null, span }));
    case 'repeat':
      return [present(lengthOf(type, span), 'array')];
    case 'let': {
      const length = node.value ? null : lengthOf(node.local.type, span);
      return length ? [length] : [];
    }
    default:
      return [];
  }
}
