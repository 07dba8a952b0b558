/**
 * Which values a list of patterns leaves unmatched, by Maranget's algorithm ("Warnings for pattern
 * matching", 2007).
 *
 * A *row* is a list of patterns, matched against as many values. A row is *useful* after some
 * others if a list of values, its *witness*, matches it and none of them. So an arm is reachable
 * when it is useful after the arms above it, and a match is exhaustive when `_` is not.
 *
 * To find a witness, divide the first column's values into *cases*, such that each pattern covers
 * all of a case or none of it. For each case, keep the rows that cover it, replace their first
 * pattern by its parts, and recurse. If some case is named by no row, it alone need be tried.
 */
import { at, flatMap } from '../support';
import type { Arm, Pattern } from './expressions';
import { keyOf, leadingKeyOf, PatternIndex, type Key } from './pattern-index';
import { fieldTypes, rangeOf, type Type } from './types';

type Row = readonly Pattern[];

interface Case {
  /** A pattern with some other key does not cover it. */
  readonly key: Key;
  /** The parts of a pattern that covers this case, or `null` if it does not. Never sees `_`. */
  parts(pattern: Pattern): Row | null;
  readonly arity: number;
  show(parts: readonly string[]): string;
}

const ANY: Pattern = { kind: 'any', type: { kind: 'never', head: '!', args: [] } };
const CHAR_RANGES: readonly [bigint, bigint][] = [
  [0n, 0xd7ffn],
  [0xe000n, 0x10ffffn],
];

/** A value that none of the patterns matches, written as a pattern; `null` if there is none. */
export function uncoveredValue(patterns: readonly Pattern[], type: Type): string | null {
  if (isEmpty(type)) return null;
  const rows = patterns.map((pattern) => [pattern]);
  return witness(rows, [{ kind: 'any', type }])?.[0] ?? null;
}

/** The arms that some value reaches. One with a guard covers nothing. */
export function usefulArms(arms: readonly Arm[]): Arm[] {
  const covering = new PatternIndex<Row>();
  return arms.filter(({ pattern, guard }) => {
    const key = leadingKeyOf(pattern);
    const rivals = covering.overlapping(key);
    // After any row at all, even one that it does not overlap, a variant without values is useless.
    const above = rivals.length > 0 ? rivals : covering.overlapping(null).slice(0, 1);
    const isUseful = witness(above, [pattern]) !== null;
    if (isUseful && !guard) covering.add(key, [pattern]);
    return isUseful;
  });
}

function isEmpty(type: Type): boolean {
  return type.kind === 'never' || (type.kind === 'data' && type.data.variants().length === 0);
}

function witness(above: readonly Row[], row: Row): string[] | null {
  if (above.length === 0) return row.map(() => '_');
  if (row.length === 0) return null;
  const rows = new PatternIndex<Row>();
  for (const other of above.some(needsExpanding) ? flatMap(above, expand) : above) {
    rows.add(keyOf(at(other, 0)), other);
  }

  for (const alternative of expand(row)) {
    const first = at(alternative, 0);
    for (const option of casesToTry(first, rows)) {
      const [narrowed] = specialise([alternative], option);
      const found = narrowed && witness(specialise(rows.overlapping(option.key), option), narrowed);
      if (found) return [option.show(found.slice(0, option.arity)), ...found.slice(option.arity)];
    }
  }
  return null;
}

function casesToTry(first: Pattern, rows: PatternIndex<Row>): Case[] {
  if (first.kind === 'construct') return variantCase(first.type, first.variant);
  const named = (key: Key): Pattern[] =>
    rows
      .overlapping(key)
      .map((other) => at(other, 0))
      .filter(({ kind }) => kind !== 'any');
  if (first.kind !== 'any') {
    const isWhole = first.kind === 'range' && first.low === first.high;
    return casesOf(isWhole ? [first] : [first, ...named(null)]).filter((one) => one.parts(first));
  }
  const cases = casesOf(named(null));
  const unnamed = cases.find((option) => named(option.key).every((other) => !option.parts(other)));
  return unnamed ? [unnamed] : cases;
}

function needsExpanding([first]: Row): boolean {
  return first?.kind === 'bind' || first?.kind === 'or';
}

/** Removes bindings and alternatives from the front of a row. */
function expand(row: Row): Row[] {
  const first = at(row, 0);
  if (first.kind === 'bind') return expand([first.inner, ...row.slice(1)]);
  if (first.kind !== 'or') return [row];
  return first.alternatives.flatMap((alternative) => expand([alternative, ...row.slice(1)]));
}

function wildcards(count: number): Pattern[] {
  return new Array<Pattern>(count).fill(ANY);
}

function specialise(rows: readonly Row[], option: Case): Row[] {
  const kept: Row[] = [];
  for (const row of rows) {
    const first = at(row, 0);
    const parts = first.kind === 'any' ? wildcards(option.arity) : option.parts(first);
    if (parts) kept.push([...parts, ...row.slice(1)]);
  }
  return kept;
}

function leaf(text: string, key: Key, covers: (pattern: Pattern) => boolean): Case {
  return { key, arity: 0, parts: (pattern) => (covers(pattern) ? [] : null), show: () => text };
}

function casesOf(column: readonly Pattern[]): Case[] {
  const [sample] = column;
  const other = leaf('_', null, () => false);
  if (!sample) return [other];
  if (sample.kind === 'construct') return variantCases(sample.type);
  if (sample.kind === 'elements') return lengthCases(sample.type, column);
  if (sample.kind === 'range' && sample.type.kind !== 'float') return rangeCases(column);
  if (sample.kind === 'dereference') {
    const parts = (pattern: Pattern): Row =>
      pattern.kind === 'dereference' ? [pattern.inner] : [];
    return [{ key: null, arity: 1, parts, show: ([inner]) => `&${inner}` }];
  }
  // Texts and floats are too many to list, so each pattern is a case, beside one for the rest.
  const spell = (pattern: Pattern): string => {
    if (pattern.kind === 'range') return `${pattern.low}..=${pattern.high}`;
    return pattern.kind === 'text' ? JSON.stringify(pattern.value) : '_';
  };
  const spellings = [...new Set(column.map(spell))];
  return [
    ...spellings.map((text) => leaf(text, text, (pattern) => spell(pattern) === text)),
    other,
  ];
}

function variantCases(type: Type): Case[] {
  if (type.kind !== 'data') return variantCase(type, 0);
  return flatMap(type.data.variants(), (_, variant) => variantCase(type, variant));
}

/** A variant that can hold no value needs no arm, and so makes no case. */
function variantCase(type: Type, variant: number): Case[] {
  const fields = fieldTypes(type, variant);
  if (fields.some(isEmpty)) return [];
  const name = type.kind === 'data' ? at(type.data.variants(), variant).name : '';
  const option: Case = {
    key: variant,
    arity: fields.length,
    parts: (pattern) =>
      pattern.kind === 'construct' && pattern.variant === variant ? pattern.fields : null,
    show: (parts) => (name && fields.length === 0 ? name : `${name}(${parts.join(', ')})`),
  };
  return [option];
}

function rangeCases(column: readonly Pattern[]): Case[] {
  const { type } = at(column, 0);
  const domain: readonly [bigint, bigint][] =
    type.kind === 'int'
      ? [[rangeOf(type).min, rangeOf(type).max]]
      : type.kind === 'char'
        ? CHAR_RANGES
        : [[0n, 1n]];
  const cuts = column.flatMap((pattern) =>
    pattern.kind === 'range' ? [BigInt(pattern.low), BigInt(pattern.high) + 1n] : [],
  );
  const starts = domain.flatMap(([min, max]) => [
    ...new Set([min, ...cuts.filter((cut) => min <= cut && cut <= max)]),
  ]);
  const show = (value: bigint): string => {
    if (type.kind === 'char') return `'\\u{${value.toString(16)}}'`;
    return String(type.kind === 'bool' ? value === 1n : value);
  };
  return starts.map((start) =>
    leaf(show(start), start, (p) => p.kind === 'range' && p.low <= start && start <= p.high),
  );
}

/** Past the longest pattern all lengths behave alike, so the last case stands for them all. */
function lengthCases(type: Type, column: readonly Pattern[]): Case[] {
  const lists = column.filter((pattern) => pattern.kind === 'elements');
  const longest =
    Math.max(...lists.map(({ before }) => before.length)) +
    Math.max(...lists.map(({ after }) => after.length)) +
    1;
  const lengths =
    type.kind === 'array' && type.args[1].kind === 'value'
      ? [Math.min(longest, Number(type.args[1].value))]
      : Array.from({ length: longest + 1 }, (_, length) => length);
  return lengths.map((arity) => ({
    key: null,
    arity,
    parts(pattern): Row | null {
      if (pattern.kind !== 'elements') return null;
      const gap = arity - pattern.before.length - pattern.after.length;
      if (pattern.rest ? gap < 0 : gap !== 0) return null;
      return [...pattern.before, ...wildcards(gap), ...pattern.after];
    },
    show: (parts) => `[${parts.join(', ')}]`,
  }));
}
