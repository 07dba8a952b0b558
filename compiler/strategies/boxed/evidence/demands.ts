/**
 * Finds the numbers that generic code needs to know of its type parameters.
 *
 * A *demand* is the value of a const parameter, or a measure of a type that has variables, such as
 * `size_of::<Option<T>>()`. It is met by a box, which its owner is given (see `owners.ts`).
 *
 * An owner has the demands that it makes itself, and those of the owners that it uses, as far as these
 * are still open at its type arguments. That is a least fixed point, and is infinite only where a
 * measured type grows in recursion.
 */
import type { Program } from '../../../core/declarations';
import type { Expression, ExpressionOf, Measure } from '../../../core/expressions';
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
import { unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { sideTable } from '../../../side-table';
import { cached, present } from '../../../support';
import { constArgumentsOf } from '../values/classes';
import { ownParameters } from './callees';
import {
  dynamicBehind,
  nodesOf,
  parametersOf,
  readsMeasureSlots,
  usesOf,
  type Owner,
  type Use,
} from './owners';

export interface Demand {
  /** `null` for the value that `argument` stands for. */
  readonly measure: Measure | null;
  readonly argument: Type;
  /** Of the number. */
  readonly type: Type;
  readonly span: Span;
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

const settled = sideTable<Owner, readonly Demand[]>();
const openness = sideTable<Type, boolean>();

export function isOpen(type: Type): boolean {
  return type.kind === 'variable' || cached(openness, type, () => type.args.some(isOpen));
}

export function sameDemand(one: Demand, other: Demand): boolean {
  return one.measure === other.measure && sameType(one.argument, other.argument);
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

export function demandsOf(root: Owner, program: Program): readonly Demand[] {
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

function surveyOf(owner: Owner, program: Program): Survey {
  const variables = 'entryOf' in owner ? ownParameters(owner.entryOf) : parametersOf(owner);
  if (variables.length === 0) return { variables, demands: [], uses: [] };

  const uses = usesOf(owner, program).filter(({ typeArgs }) => typeArgs.some(isOpen));
  const survey = { variables, demands: [], uses };
  const isOwn = 'origin' in owner && owner.origin !== 'prelude';
  for (const node of nodesOf(owner)) {
    // Every vtable has a size, but to demand it would refuse programs that never read one.
    const isMeasured = node.kind === 'pack' && isOwn && readsMeasureSlots(program);
    for (const demand of isMeasured ? measuresIn(node) : demandsBy(node)) add(survey, demand);
  }
  return survey;
}

/** Of the hidden type, one for each slot that holds a measure. */
export function measuresIn({ pointer, type, span }: ExpressionOf<'pack'>): Demand[] {
  const argument = elementOf(pointer.type);
  return dynamicBehind(type)
    .interface.slots()
    .flatMap((slot) => (slot.kind === 'measure' ? { ...slot, argument, type: SIZE, span } : []));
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
