/** Checks type parameters, and type arguments against them. */
import { isCastable } from '../../../classes/casts';
import { rejectTwoParameterisations } from '../../../classes/conflicts';
import { greatestLowerBound } from '../../../classes/lattice';
import { isUnbounded, type Relations } from '../../../classes/relations';
import { isInterface, upperBound, upperBounds } from '../../../classes/symbols';
import { erasureOf } from '../../../core/subtyping';
import {
  someSubterm,
  substitute,
  substitution,
  type Type,
  type TypeVariable,
} from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { at, zip } from '../../../support';
import type { JavaUnit } from '../symbols/unit';
import { quoted } from '../symbols/naming';
import type * as ast from '../syntax/ast';

export function rejectRepeats(names: readonly ast.Name[], what: string): void {
  const seen = new Set<string>();
  for (const { text, span } of names) {
    if (seen.has(text)) invalid(span, `${what} \`${text}\` is already defined`);
    seen.add(text);
  }
}

/** This must come before anything follows a bound, which could otherwise go round for ever. */
export function rejectCyclicBounds(
  syntax: readonly ast.TypeParameter[],
  variables: readonly TypeVariable[],
): void {
  rejectRepeats(
    syntax.map(({ name }) => name),
    'type variable',
  );
  for (const [{ name, bounds }, variable] of zip(syntax, variables)) {
    const [first, second] = upperBounds(variable);
    if (first?.kind === 'variable' && second) {
      invalid(at(bounds, 1).span, 'a type variable may not be followed by other bounds');
    }
    const seen = new Set<Type>();
    for (let bound: Type = variable; bound.kind === 'variable'; bound = upperBound(bound)) {
      if (seen.has(bound)) invalid(name.span, `cyclic inheritance involving \`${name.text}\``);
      seen.add(bound);
    }
  }
}

export function checkBounds(
  relations: Relations,
  syntax: readonly ast.TypeParameter[],
  variables: readonly TypeVariable[],
): void {
  for (const [{ name, bounds }, variable] of zip(syntax, variables)) {
    const types = upperBounds(variable);
    for (const [index, [{ span }, type]] of zip(bounds, types).entries()) {
      if (type.kind === 'objectArray') invalid(span, 'unexpected type: an array cannot be a bound');
      if (index > 0 && !isInterface(type)) invalid(span, 'interface expected here');
      if (types.slice(0, index).some((one) => erasureOf(one) === erasureOf(type))) {
        invalid(span, 'repeated interface');
      }
    }
    rejectTwoParameterisations(relations, types, name.span);
  }
}

/** Checks the types that have been written since it was last called. */
export function checkTypeArguments({ unverified, library }: JavaUnit): void {
  for (const { type, syntax } of unverified.splice(0)) {
    const { parameters } = type.class;
    const bindings = substitution(parameters, type.args);
    for (const [index, [parameter, arg]] of zip(parameters, type.args).entries()) {
      if (isWithin(library.relations, arg, substitute(upperBound(parameter), bindings))) continue;
      const { span } = syntax.args?.[index] ?? syntax;
      invalid(
        span,
        `type argument ${quoted(arg)} is not within bounds of type-variable \`${parameter.name}\``,
      );
    }
  }
}

function isWithin(relations: Relations, arg: Type, bound: Type): boolean {
  if (arg.kind !== 'wildcard') return relations.isSubtype(arg, bound);
  if (isUnbounded(arg) || bound.kind === 'wildcard') return true;
  const [own] = arg.args;
  const loose = someSubterm(bound, ({ kind }) => kind === 'wildcard') ? erasureOf(bound) : bound;
  if (arg.side === 'upper') {
    return (
      isCastable(relations, loose, own) && greatestLowerBound(relations, [own, loose]) !== null
    );
  }
  return own.kind === 'variable'
    ? isCastable(relations, own, loose)
    : relations.isSubtype(own, loose);
}
