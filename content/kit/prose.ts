/** Pieces of the sentences and blocks that prompts, feedback and explanations are made of. */
import type { Block, Step } from '../presentation';

const MAX_QUOTED_CHARACTERS = 60;
const MAX_EXCERPT_CHARACTERS = 80;
const MAX_ROWS = 24;

/** Prose cannot hold a backtick in code, so Haskell's `div` is set between two lookalikes. */
export function code(text: string): string {
  return `\`${text.replaceAll('`', 'ˋ')}\``;
}

/** Part of a program as code, on one line, and cut short if it is long. */
export function excerpted(text: string): string {
  return code(cutShort(text.replace(/\s*\n\s*/g, ' '), MAX_EXCERPT_CHARACTERS));
}

/** A learner's own text as code, cut short if it is long. */
export function quoted(text: string): string {
  return code(cutShort(text, MAX_QUOTED_CHARACTERS));
}

function cutShort(text: string, most: number): string {
  const characters = Array.from(text);
  return characters.length > most ? `${characters.slice(0, most).join('')}…` : text;
}

/** "a", "a and b", "a, b and c"; past the limit, "a, b and 3 more". */
export function listOf(items: readonly string[], limit = Infinity): string {
  const shown =
    items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items;
  if (shown.length < 2) return shown.join('');
  return `${shown.slice(0, -1).join(', ')} and ${shown.slice(-1).join('')}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function countedBodies(count: number): string {
  return count === 1 ? '1 body' : `${count} bodies`;
}

/** "line 3", "lines 3 and 8". */
export function linesNamed(lines: readonly number[]): string {
  return `${lines.length === 1 ? 'line' : 'lines'} ${listOf(lines.map(String))}`;
}

/** The text with its first letter in upper case. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentences(...parts: readonly (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function paragraph(...parts: readonly (string | false)[]): Block {
  return { kind: 'paragraph', text: sentences(...parts) };
}

export function table(header: string[], rows: string[][]): Block {
  return { kind: 'table', header, rows };
}

/** A table of what a pasted program may have any number of. Rows that repeat are shown once. */
export function boundedTable(header: string[], rows: readonly string[][]): Block[] {
  const distinct = [...new Map(rows.map((row) => [row.join('\n'), row])).values()];
  const more = distinct.length - MAX_ROWS;
  return [
    table(header, distinct.slice(0, MAX_ROWS)),
    ...(more > 0 ? [paragraph(`And ${more} more.`)] : []),
  ];
}

export const LITERAL_RULE =
  'Unless its use says otherwise, a number with no suffix is an `i32` or an `f64`.';

/** The rules that every question about rustc starts from, then its own. */
export function rustcRules(...own: readonly (string | false)[]): Block {
  return {
    kind: 'rules',
    text: sentences('As rustc builds it, unoptimised, from `main`.', ...own),
  };
}

/** The rules that every question about javac starts from, then its own. */
export function javacRules(...own: readonly string[]): Block {
  return { kind: 'rules', text: sentences('As javac 17 compiles it.', ...own) };
}

/** A step that leaves the graph, if there is one, drawn whole. */
export function note(title: string, lines: number[], ...blocks: Block[]): Step {
  return { title, blocks, lines, worklist: null };
}
