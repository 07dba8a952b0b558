/** Writing Rust as rustfmt would. */
import { at } from './lists';
import type { Random } from './random';
import { spaced, type Lines } from './source';
import type { Theme } from './themes';
import { isStr, named, STR, type Type } from './types';

/** Declares those of the wrappers that the rest of the program mentions. */
export function wrapperStructs(
  wrappers: readonly string[],
  derives: string | null,
  rest: readonly Lines[],
): Lines {
  const words = new Set(rest.flat().join(' ').split(/\W+/));
  const structs = wrappers.filter((name) => words.has(name)).map((name) => `struct ${name}<T>(T);`);
  return derives ? spaced(structs.map((struct) => [`#[derive(${derives})]`, struct])) : structs;
}

/** The conventional names for one type parameter, or for several. */
export function typeParameters(count: number): Type[] {
  return (count === 1 ? ['T'] : ['A', 'B', 'C'].slice(0, count)).map((name) => named(name));
}

export const SIMPLE_TYPES: readonly Type[] = [
  ...['u8', 'u16', 'u32', 'u64', 'i32', 'i64', 'f32', 'f64', 'bool', 'char'].map((name) =>
    named(name),
  ),
  STR,
];

/** A literal of one of `SIMPLE_TYPES`, with a suffix unless Rust's default gives that type. */
export function literalOf(random: Random, theme: Theme, type: Type): string {
  if (isStr(type)) return `"${random.pick(theme.words)}"`;
  const whole = random.between(1, 99);
  const fraction = `${whole % 10}.5`;
  switch (type.name) {
    case 'bool':
      return String(whole % 2 === 0);
    case 'char':
      return `'${at([...'abcdexyz'], whole % 8)}'`;
    case 'i32':
      return String(whole);
    case 'f64':
      return fraction;
    case 'f32':
      return `${fraction}f32`;
    default:
      return `${whole}${type.name}`;
  }
}
