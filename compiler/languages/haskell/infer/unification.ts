/**
 * Unknown types, and how they come to be known.
 *
 * An *unknown* is solved at most once. A *rigid* variable is one that a signature quantifies, and
 * equals nothing but itself. Both have a *level*: the number of bindings around the place where they
 * were made. Solving an unknown lowers what its solution mentions to its own level. So what is still
 * deeper than a binding belongs to that binding alone and may be generalised, and a rigid variable
 * that would have to be lowered is escaping from its scope.
 */
import {
  applyType,
  mapArguments,
  splitLast,
  tuple,
  type Type,
  type TypeVariable,
} from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at } from '../../../support';
import { showTypes } from '../report/naming';

export class Unknown implements TypeVariable {
  readonly kind = 'variable';
  readonly name = '_';
  readonly maybeUnsized = false;
  solution: Type | null = null;

  constructor(public level: number) {}
}

interface Rigid extends TypeVariable {
  readonly level: number;
}

/** What an unknown that nothing constrains comes to in the end. */
const ANY = tuple([]);

export function rigid(name: string, level: number = 1): TypeVariable {
  const variable: Rigid = { kind: 'variable', name, maybeUnsized: false, level };
  return variable;
}

export function levelOf(variable: TypeVariable): number {
  return (variable as Rigid).level;
}

/** The type as far as it is known, at its top. */
export function shallow(type: Type): Type {
  if (type instanceof Unknown && type.solution) return (type.solution = shallow(type.solution));
  if (type.kind !== 'application') return type;
  const constructor = shallow(type.args[0]);
  return constructor === type.args[0] ? type : applyType(constructor, type.args[1]);
}

/** The type as far as it is known, throughout. */
export function known(type: Type): Type {
  const top = shallow(type);
  return top.kind === 'variable' ? top : mapArguments(top, known);
}

/** For use once inference is over. */
export function settled(type: Type): Type {
  const top = shallow(type);
  if (top.kind === 'variable') return top instanceof Unknown ? ANY : top;
  return mapArguments(top, settled);
}

/** Unknown and rigid, in order of appearance. */
export function variablesOf(types: readonly Type[]): TypeVariable[] {
  const variables: TypeVariable[] = [];
  const seen = new Set<Type>();
  const visit = (type: Type): void => {
    const top = shallow(type);
    if (seen.has(top)) return;
    seen.add(top);
    if (top.kind === 'variable') variables.push(top);
    else top.args.forEach(visit);
  };
  types.forEach(visit);
  return variables;
}

export function unknownsOf(types: readonly Type[]): Unknown[] {
  return variablesOf(types).filter((variable) => variable instanceof Unknown);
}

/** Compares the tops of two types that are no variables, and leaves their parts to `test`. */
export function agreeAtTop(
  left: Type,
  right: Type,
  test: (left: Type, right: Type) => boolean,
): boolean {
  if (left.kind === 'variable' || right.kind === 'variable') return false;
  if (left.kind === 'application' || right.kind === 'application') {
    const [one, other] = [splitLast(left), splitLast(right)];
    return one !== null && other !== null && test(one[0], other[0]) && test(one[1], other[1]);
  }
  const others: readonly Type[] = right.args;
  const isAlike = left.head === right.head && left.args.length === others.length;
  return isAlike && left.args.every((arg, index) => test(arg, at(others, index)));
}

/** `null` on success. Otherwise what is wrong, beyond that the two differ. */
export function tryToUnify(expected: Type, actual: Type): string | null {
  let problem = '';
  function solve(unknown: Unknown, type: Type): boolean {
    for (const variable of variablesOf([type])) {
      if (variable === unknown) problem = ': that would be an infinite type';
      else if (variable instanceof Unknown) {
        variable.level = Math.min(variable.level, unknown.level);
      } else if (levelOf(variable) > unknown.level) {
        problem = `: \`${variable.name}\` would escape its scope`;
      }
    }
    if (!problem) unknown.solution = type;
    return !problem;
  }
  function equate(one: Type, other: Type): boolean {
    const [left, right] = [shallow(one), shallow(other)];
    if (left === right) return true;
    if (left instanceof Unknown) return solve(left, right);
    return right instanceof Unknown ? solve(right, left) : agreeAtTop(left, right, equate);
  }

  return equate(expected, actual) ? null : problem;
}

export function unify(expected: Type, actual: Type, span: Span): void {
  const problem = tryToUnify(expected, actual);
  if (problem === null) return;
  const [wanted, found] = showTypes([expected, actual]);
  invalid(
    span,
    `couldn't match expected type \`${wanted}\` with actual type \`${found}\`${problem}`,
  );
}
