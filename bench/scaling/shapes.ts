/** The ways in which a program can be long. */
export const SHAPES = ['many functions', 'one long function', 'many types'] as const;

/** Writes a program that has this many parts, of about ten lines each, and runs them all. */
export type Writer = (parts: number) => string;

export type LongPrograms = Record<(typeof SHAPES)[number], Writer>;

/** The text for each of the numbers from 1 to `count`, on lines of their own. */
export function each(count: number, text: (n: number) => string): string {
  return Array.from({ length: count }, (_, index) => text(index + 1)).join('\n');
}
