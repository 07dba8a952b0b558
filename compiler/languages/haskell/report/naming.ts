/** Types as Haskell spells them. */
import type { Target } from '../../../core/closed-world';
import { ELISION, MAX_PARTS } from '../../../core/print-types';
import type { Type } from '../../../core/types';
import { at, cached } from '../../../support';
import type { InstanceName } from '../../language';
import { CORE_TYPES } from '../entities/built-in';
import type { Predicate, Scheme } from '../entities/variable';
import { shallow, Unknown } from '../infer/unification';

/** Where a type stands: on its own, left of an arrow, or as an argument. */
type Position = 'top' | 'operand' | 'argument';

export function constructorName(type: Type): string {
  if (type.kind === 'variable') return type.name;
  if (type.kind === 'data') return type.data.name;
  for (const [name, one] of CORE_TYPES) {
    if (one.kind === type.kind && one.head === type.head) return name;
  }
  return 'Any';
}

/** Unknowns are numbered alike throughout the list. */
export function showTypes(
  types: readonly Type[],
  position: Position = 'top',
  maxParts: number = MAX_PARTS,
): string[] {
  const unknowns = new Map<Unknown, string>();
  let parts = 0;
  function show(whole: Type, where: Position): string {
    if (++parts > maxParts) return ELISION;
    const type = shallow(whole);
    if (type instanceof Unknown) return cached(unknowns, type, () => `t${unknowns.size}`);
    if (type.kind === 'variable') return type.name;
    const bracketed = (text: string, isNeeded: boolean): string => (isNeeded ? `(${text})` : text);
    if (type.kind === 'standIn') {
      return bracketed(type.shape.name, where === 'argument' && type.shape.name.includes(' '));
    }
    const args: readonly Type[] = type.kind === 'reference' ? [] : type.args;
    if (type.kind === 'application') {
      return bracketed(
        `${show(at(args, 0), 'operand')} ${show(at(args, 1), 'argument')}`,
        where === 'argument',
      );
    }
    const name = constructorName(type);
    if (name === '->' && args.length === 2) {
      return bracketed(
        `${show(at(args, 0), 'operand')} -> ${show(at(args, 1), 'top')}`,
        where !== 'top',
      );
    }
    if (name === '[]' && args.length === 1) return `[${show(at(args, 0), 'top')}]`;
    if (name.startsWith('(,') && args.length === name.length - 1) {
      return `(${args.map((arg) => show(arg, 'top')).join(', ')})`;
    }
    const words = [bracketed(name, name === '->'), ...args.map((arg) => show(arg, 'argument'))];
    return bracketed(words.join(' '), args.length > 0 && where === 'argument');
  }
  return types.map((type) => show(type, position));
}

export function showType(type: Type, position: Position = 'top'): string {
  return at(showTypes([type], position), 0);
}

export function showPredicate({ class: owner, type }: Predicate): string {
  return `${owner.name} ${showType(type, 'argument')}`;
}

export function showScheme({ context, type }: Scheme): string {
  const list = context.map(showPredicate).join(', ');
  return `${context.length > 1 ? `(${list})` : list}${list && ' => '}${showType(type)}`;
}

/** Polymorphic recursion makes thousands of instances, of types that may double each time. */
const PARTS_IN_A_NAME = 100;

/** As type applications: `lookup @Int @[Char]`. */
export function nameInstance({ function: { name }, typeArgs }: Target): InstanceName {
  return {
    function: name,
    arguments: typeArgs.length > 0 ? showTypes(typeArgs, 'top', PARTS_IN_A_NAME).join(', ') : null,
    label: [name, ...showTypes(typeArgs, 'argument', PARTS_IN_A_NAME)].join(' @'),
  };
}
