/**
 * Chooses among overloads. A method is *applicable* if each argument converts to its parameter,
 * either as declared or with a `params` array *expanded*. An applicable method rules out those of
 * its base classes. Of the rest, the best converts no argument worse than another, and one better.
 */
import { boundedVariable } from '../../../classes/symbols';
import type { Expression } from '../../../core/expressions';
import { elementOf, sameType, UNIT, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { at, zip } from '../../../support';
import { rootType } from '../symbols/library';
import type { Parameter } from '../symbols/members';
import { quoted, showType } from '../symbols/naming';
import { viewOf, type Sited } from '../symbols/overriding';
import { CHAR } from '../symbols/primitives';
import { underNullable } from '../symbols/type';
import type * as ast from '../syntax/ast';
import { unmetConstraint } from '../types/constraints';
import { hasAncestor } from '../types/relations';
import { conversionOf, describe, implicitConversion } from './conversions';
import { inferTypeArguments } from './inference';
import { signatureOfDelegate } from './lambdas';
import { spanOf, typeOf, type Argument, type Conversion, type Operand } from './operand';

export interface Application extends Sited {
  readonly typeArgs: readonly Type[];
  readonly parameters: readonly Parameter[];
  readonly isExpanded: boolean;
  /** In the order written. `index` is that of the parameter. */
  readonly args: readonly (Argument & { index: number; target: Type; convert: Conversion })[];
}

/** The further an attempt got, the more its complaint is worth. */
interface Failure {
  readonly progress: number;
  readonly report: () => never;
}

export interface Request {
  readonly name: ast.Name;
  readonly typeArgs: readonly Type[];
  readonly args: readonly Argument[];
}

export type Choice = Application | { readonly failure: () => never };

export function choose(candidates: readonly Sited[], request: Request): Choice {
  const attempts = candidates.map((candidate) => {
    const normal = attempt(candidate, request, false);
    const canExpand = 'report' in normal && candidate.method.syntax.parameters.at(-1)?.isParams;
    return canExpand ? attempt(candidate, request, true) : normal;
  });
  const applicable = attempts.filter((one) => 'method' in one);
  const visible = applicable.filter((one) => !applicable.some((other) => hides(other, one)));
  const best = visible.find((one) => visible.every((other) => one === other || beats(one, other)));
  if (best) return best;
  const { text, span } = request.name;
  if (visible.length > 0) {
    const between = visible.slice(0, 2).map(headingOf).join(' and ');
    return { failure: () => invalid(span, `the call is ambiguous between ${between}`) };
  }
  const [furthest] = attempts
    .filter((one) => 'report' in one)
    .sort((a, b) => b.progress - a.progress);
  return { failure: furthest?.report ?? ((): never => invalid(span, `no \`${text}\` fits here`)) };
}

function headingOf({ method, parameters }: Application): string {
  const name = method.name === '.ctor' ? method.owner.name : method.name;
  return `\`${name}(${parameters.map(({ type }) => showType(type)).join(', ')})\``;
}

/** Which parameter each argument is for; or `null` if they do not correspond. */
function correspondence(
  parameters: readonly ast.Parameter[],
  args: readonly Argument[],
  isExpanded: boolean,
): number[] | null {
  const last = parameters.length - 1;
  const indices = args.map(({ name }, position) => {
    if (name) return parameters.findIndex((one) => one.name.text === name.text);
    return isExpanded ? Math.min(position, last) : position;
  });
  const isPlaced = (index: number, position: number): boolean => {
    const isGathered = isExpanded && index === last;
    if (index < 0 || index > last || (!isGathered && indices.indexOf(index) < position)) {
      return false;
    }
    const isInOrder = indices
      .slice(0, position)
      .every((one, earlier) => !args[earlier]?.name || one === earlier);
    return at(args, position).name !== null || isInOrder;
  };
  const isSupplied = (one: ast.Parameter, index: number): boolean =>
    indices.includes(index) || one.fallback !== null || (isExpanded && index === last);
  return indices.every(isPlaced) && parameters.every(isSupplied) ? indices : null;
}

function attempt(candidate: Sited, request: Request, isExpanded: boolean): Application | Failure {
  const { method } = candidate;
  const { name, args } = request;
  const fail = (progress: number, message: () => string): Failure => ({
    progress,
    report: () => invalid(name.span, message()),
  });
  const count = method.typeParameters.length;
  if (request.typeArgs.length > 0 && request.typeArgs.length !== count) {
    return fail(0, () => `\`${name.text}\` takes ${count} type arguments`);
  }
  const indices = correspondence(method.syntax.parameters, args, isExpanded);
  if (!indices) {
    return fail(1, () => `no overload of \`${name.text}\` takes these ${args.length} arguments`);
  }

  const parametersAt = (typeArgs: readonly Type[]): Parameter[] => {
    const view = viewOf(candidate, typeArgs);
    return method.parameters().map((one) => ({ ...one, type: view(one.type) }));
  };
  const targetsIn = (parameters: readonly Parameter[]): Type[] =>
    indices.map((index) => {
      const { type, isParams } = at(parameters, index);
      return isExpanded && isParams ? elementOf(type) : type;
    });
  // A recursive call has the method's own variables among its arguments, so the unknowns are new.
  const unknowns = method.typeParameters.map((one) => boundedVariable(one.name, rootType));
  const typeArgs =
    request.typeArgs.length === count
      ? request.typeArgs
      : inferTypeArguments(unknowns, targetsIn(parametersAt(unknowns)), args);
  if (!typeArgs) {
    return fail(2, () => {
      for (const { operand } of args) if (operand.kind === 'untyped') operand.callable?.explain();
      return `the type arguments of \`${name.text}\` cannot be inferred from the usage`;
    });
  }

  const parameters = parametersAt(typeArgs);
  const fitted = [];
  for (const [position, [argument, target]] of zip(args, targetsIn(parameters)).entries()) {
    const index = at(indices, position);
    const { mode } = at(parameters, index);
    const convert = fit(argument, mode, target);
    if (!convert) {
      return { progress: 3 + position, report: () => misfit(argument, position, mode, target) };
    }
    fitted.push({ ...argument, index, target, convert });
  }
  const unmet = unmetConstraint(method.typeParameters, typeArgs, viewOf(candidate, typeArgs));
  if (unmet) return fail(Number.MAX_SAFE_INTEGER, () => unmet);
  return { ...candidate, typeArgs, parameters, isExpanded, args: fitted };
}

function fit({ mode, operand }: Argument, wanted: ast.Mode, target: Type): Conversion | null {
  if (mode === 'value') {
    return wanted === 'value' || wanted === 'in' ? conversionOf(operand, target) : null;
  }
  if (mode !== wanted) return null;
  if (operand.kind === 'untyped') return operand.convert(target);
  return sameType(operand.core.type, target) ? (): Expression => operand.core : null;
}

function misfit(
  { operand, mode }: Argument,
  position: number,
  wanted: ast.Mode,
  target: Type,
): never {
  const [span, heading] = [spanOf(operand), `argument ${position + 1}`];
  if (mode !== wanted && wanted !== 'in') {
    const need =
      wanted === 'value' ? `not be passed with \`${mode}\`` : `be passed with \`${wanted}\``;
    invalid(span, `${heading} must ${need}`);
  }
  if (operand.kind === 'untyped') operand.callable?.explain();
  return invalid(span, `${heading}: cannot convert ${describe(operand)} to ${quoted(target)}`);
}

/** An override counts as declared where its original is. A class hides an interface. */
function hides(one: Sited, other: Sited): boolean {
  const [below, above] = [one.method.original().owner, other.method.original().owner];
  if (below === above) return false;
  const isClass = !below.isInterface && below.superclass() !== null;
  return hasAncestor(below.site(), above) || (isClass && above.isInterface);
}

/** Positive if the first is the better target for this operand, negative if the second is. */
function compareTargets(
  operand: Operand | null,
  type: Type | null,
  one: Type,
  other: Type,
): number {
  if (sameType(one, other)) return 0;
  const exact = type ? Number(sameType(type, one)) - Number(sameType(type, other)) : 0;
  if (exact !== 0) return exact;
  const callable = operand?.kind === 'untyped' && operand.callable;
  const [left, right] = [signatureOfDelegate(one), signatureOfDelegate(other)];
  if (callable && left && right) {
    if (left.result === UNIT || right.result === UNIT) {
      return Number(right.result === UNIT) - Number(left.result === UNIT);
    }
    const result = callable.resultFor(left.parameters.map((parameter) => parameter.type));
    return compareTargets(null, result, left.result, right.result);
  }
  const narrower =
    Number(implicitConversion(one, other) !== null) -
    Number(implicitConversion(other, one) !== null);
  if (narrower !== 0) return narrower;
  const [a, b] = [underNullable(one) ?? one, underNullable(other) ?? other];
  if (a.kind !== 'int' || b.kind !== 'int' || a === CHAR || b === CHAR) return 0;
  return Number(a.signed) - Number(b.signed);
}

/** 1 if some are positive and none is negative, -1 in the opposite case, and otherwise 0. */
function consensus(votes: readonly number[]): number {
  return Number(votes.some((vote) => vote > 0)) - Number(votes.some((vote) => vote < 0));
}

function specificity(one: Type, other: Type): number {
  if (one.kind === 'variable' || other.kind === 'variable') {
    return Number(other.kind === 'variable') - Number(one.kind === 'variable');
  }
  if (one.head !== other.head) return 0;
  return consensus(zip<Type, Type>(one.args, other.args).map(([a, b]) => specificity(a, b)));
}

function beats(one: Application, other: Application): boolean {
  const pairs = zip(one.args, other.args);
  const votes = pairs.map(([{ operand, target }, theirs]) =>
    compareTargets(operand, typeOf(operand), target, theirs.target),
  );
  if (votes.some((vote) => vote !== 0)) return consensus(votes) > 0;
  if (!pairs.every(([ours, theirs]) => sameType(ours.target, theirs.target))) return false;

  const prefer = (isGood: (application: Application) => boolean): number =>
    Number(isGood(one)) - Number(isGood(other));
  const declared = ({ method, args }: Application): Type[] =>
    args.map(({ index }) => at(method.parameters(), index).type);
  const tieBreak =
    prefer(({ typeArgs }) => typeArgs.length === 0) ||
    prefer(({ isExpanded }) => !isExpanded) ||
    prefer(({ parameters, args }) => args.length >= parameters.filter((p) => !p.isParams).length) ||
    (one.isExpanded ? one.parameters.length - other.parameters.length : 0) ||
    consensus(zip(declared(one), declared(other)).map(([a, b]) => specificity(a, b))) ||
    prefer(({ parameters }) => parameters.every(({ mode }) => mode !== 'in'));
  return tieBreak > 0;
}
