/** The methods that a generic supertype may declare, and how a class writes and calls each. */
import type { Family } from '../../kit/java/families';
import { println } from '../../kit/java/source';

export interface Operation {
  readonly name: string;
  /** In terms of `T`. */
  readonly result: string;
  readonly parameter: string | null;
  /** What the first class to implement it does with its parameter; `null` to make a new object. */
  readonly body: ((parameter: string) => string) | null;
  /** What a class that overrides it again does; `null` to make a new object. */
  readonly override: string | null;
  /** The argument of a call, from the type and a value of the type that stands for `T`. */
  readonly argument: (type: string, value: string) => string;
}

const NO_ITEMS = 'return List.of();';

/** Those that mention `T` bare come first, as only they are sure to erase in two ways. */
export const BARE_OPERATIONS = 4;

export function operationsOf({
  dealings: [gives, takes, swaps],
  base,
  words,
}: Family): Operation[] {
  const producer = { parameter: null, body: null, override: null, argument: (): string => '' };
  const consumer = { parameter: 'T', argument: (_: string, value: string): string => value };
  return [
    { ...producer, name: gives, result: 'T' },
    { ...consumer, name: takes, result: 'void', body: println, override: println('"full"') },
    { ...consumer, name: swaps, result: 'T', body: (item) => `return ${item};`, override: null },
    {
      ...consumer,
      name: 'accepts',
      result: 'boolean',
      body: (item) => `return ${item} != null;`,
      override: 'return false;',
    },
    { ...producer, name: 'sample', result: base },
    {
      ...producer,
      name: 'find',
      result: 'T',
      parameter: 'String',
      argument: () => `"${words[0]}"`,
    },
    { ...producer, name: 'all', result: 'List<T>', body: () => NO_ITEMS, override: NO_ITEMS },
    {
      name: 'count',
      result: 'int',
      parameter: 'List<T>',
      body: (items) => `return ${items}.size();`,
      override: 'return 0;',
      argument: (_, value) => `List.of(${value})`,
    },
    {
      name: 'tally',
      result: 'int',
      parameter: 'T[]',
      body: (items) => `return ${items}.length;`,
      override: 'return 0;',
      argument: (type) => `new ${type}[2]`,
    },
  ];
}
