/** Writes a relay as C#, with only the declarations that it mentions. */
import type { Call, Caller } from '../../kit/calls';
import { MAX_COLUMNS } from '../../kit/layout';
import { at } from '../../kit/lists';
import type { Random } from '../../kit/random';
import type { Relay } from '../../kit/relay';
import { program, spaced, type Lines } from '../../kit/source';
import type { Theme } from '../../kit/themes';
import { isParameter, namesIn, SLICE, type Type } from '../../kit/types';
import type { Kind, Kinds } from './canon';
import { showType } from './types';

export const PAIR = 'Pair';
export const ENUMS: ReadonlyMap<string, readonly string[]> = new Map([
  ['Speed', ['Slow', 'Fast']],
  ['Level', ['Low', 'High']],
  ['Status', ['Open', 'Done']],
]);

const INDENT = '    ';
const SUFFIXES: Readonly<Record<string, string>> = {
  int: '',
  uint: 'u',
  long: 'L',
  double: '.5',
  float: '.5f',
};

export function render(
  random: Random,
  theme: Theme,
  kinds: Kinds,
  { functions, main }: Relay,
  idle: Call | null,
): string {
  function valueOf(type: Type): string {
    const { name, args } = type;
    const [first = '', second = ''] = args.map(valueOf);
    if (isParameter(name)) return at(theme.parameters, name === 'B' ? 1 : 0);
    if (name === SLICE) return `new[] { ${first} }`;
    if (name === 'List') return `new ${showType(type)} { ${first} }`;
    if (name === PAIR) return `new ${showType(type)} { X = ${first}, Y = ${second} }`;
    if (args.length > 0) return `new ${showType(type)} { Value = ${first} }`;
    const members = ENUMS.get(name);
    if (members) return `${name}.${random.pick(members)}`;
    return kinds.has(name) ? `new ${name}()` : literalOf(random, theme, name);
  }

  function statement(call: Call): string {
    const guard = call === idle ? `if (${theme.flag}) ` : '';
    return `${guard}${call.callee}(${call.args.map(valueOf).join(', ')});`;
  }

  function method({ name, parameters, calls }: Caller): Lines {
    const values = parameters.map((type) => `${type.name} ${valueOf(type)}`);
    const header = `static void ${name}<${parameters.map(showType).join(', ')}>(${values.join(', ')})`;
    if (calls.length > 1) return braced(header, calls.map(statement));
    const report = `Console.WriteLine($"${theme.check[1]}: {typeof(T).Name}");`;
    const body = calls.length === 1 ? statement(at(calls, 0)) : report;
    const line = `${header} => ${body}`;
    return INDENT.length + line.length <= MAX_COLUMNS ? [line] : [`${header} =>`, INDENT + body];
  }

  const mentioned = [...main, ...functions.flatMap(({ calls }) => calls)]
    .flatMap(({ args }) => args)
    .flatMap(namesIn);
  const members = [
    idle ? [`static bool ${theme.flag} = false;`] : [],
    ...functions.toReversed().map(method),
    braced('static void Main()', main.map(statement)),
  ];
  return program([
    ['using System;', ...(mentioned.includes('List') ? ['using System.Collections.Generic;'] : [])],
    [...kinds]
      .filter(([name]) => mentioned.includes(name))
      .map(([name, kind]) => declaration(theme, name, kind)),
    braced('static class Program', spaced(members)),
  ]);
}

function declaration(theme: Theme, name: string, kind: Kind): string {
  if (name === PAIR) return `struct ${PAIR}<A, B> { public A X; public B Y; }`;
  if (theme.wrappers.includes(name)) return `${kind} ${name}<T> { public T Value; }`;
  const members = ENUMS.get(name);
  return members ? `enum ${name} { ${members.join(', ')} }` : `${kind} ${name} { }`;
}

function literalOf(random: Random, theme: Theme, type: string): string {
  if (type === 'string') return `"${random.pick(theme.words)}"`;
  if (type === 'bool') return String(random.chance(0.5));
  if (type === 'char') return `'${random.pick([...'abcxyz'])}'`;
  return `${random.between(1, 40)}${SUFFIXES[type]}`;
}

/** C# puts an opening brace on a line of its own. */
function braced(header: string, body: Lines): Lines {
  return [header, '{', ...body.map((line) => line && INDENT + line), '}'];
}
