/** Haskell's types, constraints and dictionaries as terms, and how each is written. */
import { z } from 'zod';
import { at, sum, unique } from '../lists';
import { named, namesIn, typeSchema, type Type } from '../types';

export const LIST = '[]';
export const UNIT = '()';
export const PAIR = '(,)';
export const STRING = named(LIST, named('Char'));

export const constraintSchema = z.object({ class: z.string(), type: typeSchema });
export type Constraint = z.infer<typeof constraintSchema>;

/** An instance, a selector or a parameter, applied to dictionaries. */
export type Dictionary = Type;

export function tupleOf(parts: readonly Type[]): Type {
  return named(`(${','.repeat(Math.max(0, parts.length - 1))})`, ...parts);
}

export function isVariable(name: string): boolean {
  return /^[a-z]/.test(name);
}

export function variablesIn(term: Type): string[] {
  return unique(namesIn(term).filter(isVariable));
}

export function sizeOf({ args }: Type): number {
  return 1 + sum(args.map(sizeOf));
}

/** Letter case carries no meaning in an answer. */
export function isSameName(left: string, right: string): boolean {
  return left === right || left.toLowerCase() === right.toLowerCase();
}

export function isSameTerm(left: Type, right: Type): boolean {
  return (
    isSameName(left.name, right.name) &&
    left.args.length === right.args.length &&
    left.args.every((arg, index) => isSameTerm(arg, at(right.args, index)))
  );
}

/** What each variable of the pattern stands for; `null` if the term does not fit it. */
export function match(pattern: Type, term: Type): Map<string, Type> | null {
  const bindings = new Map<string, Type>();
  function fits({ name, args }: Type, part: Type): boolean {
    if (isVariable(name)) {
      bindings.set(name, part);
      return true;
    }
    const isAlike = name === part.name && args.length === part.args.length;
    return isAlike && args.every((arg, index) => fits(arg, at(part.args, index)));
  }
  return fits(pattern, term) ? bindings : null;
}

/** A type, or a value or a pattern, which are written alike. */
export function showTerm(term: Type): string {
  const { name, args } = term;
  if (isSameTerm(term, STRING)) return 'String';
  if (!hasOwnBrackets(term)) return [name, ...args.map(showArgument)].join(' ');
  return `${name.charAt(0)}${args.map(showTerm).join(', ')}${name.slice(-1)}`;
}

export function showArgument(term: Type): string {
  return term.args.length === 0 || hasOwnBrackets(term) ? showTerm(term) : `(${showTerm(term)})`;
}

/** Side by side, as a call's arguments are. A lone one needs no brackets. */
export function showTerms(terms: readonly Dictionary[]): string {
  return terms.map(terms.length === 1 ? showTerm : showArgument).join(' ');
}

function hasOwnBrackets({ name, args }: Type): boolean {
  if (name === LIST) return args.length === 1;
  return name.startsWith('(,') && args.length === name.length - 1;
}

export function showConstraint({ class: owner, type }: Constraint): string {
  return `${owner} ${showArgument(type)}`;
}

/** With its arrow and a space after that, unless it is empty. */
export function showContext(context: readonly Constraint[]): string {
  const list = context.map(showConstraint).join(', ');
  return context.length > 1 ? `(${list}) => ` : list && `${list} => `;
}
