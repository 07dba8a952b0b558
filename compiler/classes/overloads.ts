/**
 * Chooses among overloads, and then fits the chosen call's result to its context.
 *
 * A method is *applicable* if each argument fits its parameter. There are three phases, and the first
 * that finds anything ends the search: by subtyping alone, then with boxing, then with the last
 * arguments gathered into an array. Of the applicable methods, the *most specific* wins: the one whose
 * parameters every other would accept. The context of the call plays no part in that choice, though
 * it may afterwards add bounds to the type arguments.
 *
 * An argument is fitted once for each candidate, and finished only for the winner. `Result` is
 * whatever the language makes of a finished argument.
 */
import { asSuper, erasureOf, isObjectLike, isRaw } from '../core/subtyping';
import { elementOf, substitute, substitution, type Type, type TypeVariable } from '../core/types';
import { at, zip } from '../support';
import { Inference, type Solution } from './inference';
import { commonParameterisations } from './lattice';
import { erasedHeader, hasSameParameters, isSubsignature } from './members';
import { prune } from './pruning';
import { hasWildcards, Relations, uncaptured } from './relations';
import {
  mapHeader,
  renewHeader,
  upperBounds,
  type Header,
  type MethodSymbol,
  type Platform,
} from './symbols';

/** The setting in which an expression must fit a type, which may mention the inference's unknowns. */
export interface Fitting {
  readonly inference: Inference;
  readonly mode: 'strict' | 'loose' | 'assignment';
}

export type Finish<Result> = (solution: Solution) => Result;

export interface Argument<Result> {
  fit(target: Type, fitting: Fitting): Finish<Result> | null;
}

export interface Candidate {
  readonly method: MethodSymbol;
  /** As seen from the receiver. */
  readonly header: Header;
}

export interface Application<Result> {
  readonly candidate: Candidate;
  /** In terms of the unknowns, or of the type arguments that were written. */
  readonly header: Header;
  readonly typeArgs: readonly Type[];
  readonly inference: Inference;
  /** Whether the last arguments are gathered into an array. */
  readonly gathers: boolean;
  readonly args: readonly { readonly formal: Type; readonly finish: Finish<Result> }[];
  /** The solution where no context has a say. */
  readonly alone: Solution;
}

const PHASES = [
  { mode: 'strict', gathers: false },
  { mode: 'loose', gathers: false },
  { mode: 'loose', gathers: true },
] as const;

const AS_IS: Solution = (type) => type;

/** Whether a value of a known type fits. */
export function typeFits(type: Type, target: Type, { inference, mode }: Fitting): boolean {
  const { relations } = inference;
  const given = mode === 'assignment' || type === target ? type : uncaptured(type);
  const captured = relations.capture(given);
  return inference.allows(
    mode === 'strict'
      ? relations.conversion(captured, target)
      : relations.looseConversion(captured, target),
  );
}

/** Empty if no candidate is applicable. More than one means that the call is ambiguous. */
export function chooseOverload<Result>(
  platform: Platform,
  candidates: readonly Candidate[],
  typeArgs: readonly Type[],
  args: readonly Argument<Result>[],
): Application<Result>[] {
  for (const phase of PHASES) {
    const applicable = candidates.flatMap(
      (one) => apply(platform, one, typeArgs, args, phase) ?? [],
    );
    if (applicable.length > 0) return mostSpecific(platform, applicable);
  }
  return [];
}

function formalsOf({ parameters }: Header, count: number, gathers: boolean): readonly Type[] {
  if (!gathers) return parameters;
  const fixed = parameters.slice(0, -1);
  const element = elementOf(at(parameters, fixed.length));
  return Array.from({ length: count }, (_, index) => fixed[index] ?? element);
}

function apply<Result>(
  platform: Platform,
  candidate: Candidate,
  written: readonly Type[],
  args: readonly Argument<Result>[],
  { mode, gathers }: (typeof PHASES)[number],
): Application<Result> | null {
  const arity = candidate.header.parameters.length;
  if (gathers ? !candidate.method.isVariadic || args.length < arity - 1 : args.length !== arity) {
    return null;
  }
  const inference = new Inference(platform);
  const opened = open(candidate.header, written, inference);
  if (!opened) return null;

  const fitted = [];
  for (const [arg, formal] of zip(args, formalsOf(opened.header, args.length, gathers))) {
    const finish = arg.fit(formal, { inference, mode });
    if (!finish) return null;
    fitted.push({ formal, finish });
  }
  const alone = inference.isEmpty ? AS_IS : inference.solve();
  return alone && { candidate, ...opened, inference, gathers, args: fitted, alone };
}

/** Puts the written type arguments, or else new unknowns, in place of the type parameters. */
function open(
  generic: Header,
  written: readonly Type[],
  inference: Inference,
): { header: Header; typeArgs: readonly Type[] } | null {
  const { typeParameters } = generic;
  if (typeParameters.length === 0) return { header: generic, typeArgs: [] };
  if (written.length === 0) {
    const header = renewHeader(generic);
    const typeArgs = header.typeParameters;
    return inference.introduce(typeArgs) ? { header, typeArgs } : null;
  }
  if (written.length !== typeParameters.length) return null;
  const bindings = substitution(typeParameters, written);
  const fill = (type: Type): Type => substitute(type, bindings);
  const isWithinBounds = typeParameters.every((parameter) =>
    upperBounds(parameter).every((bound) =>
      inference.allows(inference.relations.conversion(fill(parameter), fill(bound))),
    ),
  );
  return isWithinBounds ? { header: mapHeader(generic, fill), typeArgs: written } : null;
}

function mostSpecific<Result>(
  platform: Platform,
  applicable: readonly Application<Result>[],
): Application<Result>[] {
  const beats = (one: Application<Result>, other: Application<Result>): boolean =>
    isAsSpecific(platform, one, other) && !isAsSpecific(platform, other, one);
  const best = applicable.filter((one) => !applicable.some((r) => r !== one && beats(r, one)));
  if (best.length <= 1) return best;

  // Of methods with one signature, a class's own code wins. Others are one if they erase alike.
  const relations = new Relations(platform);
  const [concrete, rival] = best.filter(
    ({ candidate: { method } }) => !method.isAbstract && !method.owner.isInterface,
  );
  const erased = ({ method }: Candidate): Header => erasedHeader(method.header());
  const standsFor = (one: Candidate, other: Candidate): boolean =>
    isSubsignature(relations, one.header, other.header) &&
    (concrete !== undefined ||
      (hasSameParameters(relations, erased(one), erased(other)) &&
        returnsAsMuch(relations, one.header, other.header)));
  const chosen = (concrete ? [concrete] : best.toReversed()).find((one) =>
    best.every((other) => standsFor(one.candidate, other.candidate)),
  );
  return chosen && !rival ? [chosen] : best;
}

function returnsAsMuch(relations: Relations, header: Header, other: Header): boolean {
  const isComparable = header.typeParameters.length === other.typeParameters.length;
  const result = isComparable
    ? substitute(other.result, substitution(other.typeParameters, header.typeParameters))
    : erasureOf(other.result);
  return relations.isSubtype(header.result, result);
}

function isAsSpecific<Result>(
  platform: Platform,
  { candidate, args, gathers }: Application<Result>,
  other: Application<Result>,
): boolean {
  const header = renewHeader(other.candidate.header);
  const count = Math.max(args.length, candidate.header.parameters.length, header.parameters.length);
  const own = formalsOf(candidate.header, count, gathers).map(
    (type) => (type.kind === 'variable' && type.bounds?.lower) || type,
  );
  const inference = new Inference(platform);
  return (
    inference.introduce(header.typeParameters) &&
    zip(own, formalsOf(header, count, gathers)).every(([type, formal]) =>
      inference.relations.isSubtypeAsIs(type, formal),
    ) &&
    !inference.isUnchecked &&
    inference.solve() !== null
  );
}

/** The type of the call, not yet captured. */
export function resultOf<Result>(call: Application<Result>, solution: Solution): Type {
  const result = solution(call.header.result);
  return call.inference.isUnchecked ? erasureOf(result) : result;
}

export interface Instantiation {
  readonly solution: Solution;
  /**
   * What the call's own parameters are taken to be. javac 17 leaves in them the unknowns that a
   * nested call has not brought along, so those erase to their bounds.
   */
  readonly ofParameters: Solution;
}

export function instantiation(solution: Solution): Instantiation {
  return { solution, ofParameters: solution };
}

/** Lets the context have its say. The result is to be given the solution of the context. */
export function fitResult<Result>(
  call: Application<Result>,
  target: Type,
  fitting: Fitting,
): Finish<Instantiation> | null {
  const { result } = call.header;
  const outer = fitting.inference;
  let solution: Solution | null = call.alone;

  const isOpen = !call.inference.isUnchecked && !call.inference.isProper(result);
  const isBare = result.kind === 'variable';
  if (isOpen && !(isBare && mustBeSolvedFirst(call.inference, result, target))) {
    if (!outer.isEmpty) {
      const pruned = prune(call.inference, result);
      outer.absorb(pruned.kept);
      if (!typeFits(outer.capture(result), target, fitting)) return null;
      return (solved) => ({ solution: pruned.complete(solved), ofParameters: solved });
    }
    const inference = call.inference.copy();
    solution = typeFits(result, target, { ...fitting, inference }) ? inference.solve() : null;
  }
  if (!solution || !typeFits(resultOf(call, solution), target, fitting)) return null;
  const own = instantiation(solution);
  return () => own;
}

/** Whether the result will need unboxing, capture or an unchecked conversion, as no bound can say. */
function mustBeSolvedFirst(inference: Inference, result: TypeVariable, target: Type): boolean {
  const { lower, equal, upper } = inference.boundsOf(result);
  const known = (types: readonly Type[]): Type[] =>
    types.filter((type) => type.kind !== 'variable' || !inference.has(type));
  const below = known([...equal, ...lower]);
  if (!isObjectLike(target)) {
    return [...below, ...known(upper)].some((bound) => inference.platform.unbox(bound) !== null);
  }

  const proper = lower.filter((bound) => inference.isProper(bound));
  const plain = new Relations(inference.platform);
  const differ = (one: Type, other: Type): boolean =>
    commonParameterisations(one, other).some(([left, right]) => !plain.isSame(left, right));
  const needsCapture = (): boolean =>
    below.some(hasWildcards) ||
    proper.some((one, index) => proper.slice(0, index).some((other) => differ(one, other)));
  if (!hasWildcards(target) && needsCapture()) return true;

  if (target.kind !== 'object' || target.args.length === 0) return false;
  return below.some((bound) => isRaw(asSuper(bound, target.class) ?? target));
}
