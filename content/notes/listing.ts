/** Colouring a card's block of code, which may hold the marks of a deletion. */
import type { Element, ElementContent } from 'hast';
import { highlight, type Grammar } from '../highlight';
import { MARK_END, MARK_START, withoutReserved } from './syntax';

/** A grammar's patterns take more than linear time in the length of a line. */
const LONGEST_LINE = 120;

const NAMES: Record<Grammar, readonly string[]> = {
  rust: ['rs'],
  java: [],
  haskell: ['hs'],
  asm: ['nasm'],
  cpp: ['c++', 'c'],
  csharp: ['c#', 'cs'],
  go: ['golang'],
  ocaml: ['ml'],
  scala: [],
  swift: [],
  typescript: ['ts', 'javascript', 'js'],
};

export function grammarOf({ properties: { className } }: Element): Grammar | undefined {
  const name = String(className).replace('language-', '');
  const grammars = Object.keys(NAMES) as Grammar[];
  return grammars.find((grammar) => grammar === name || NAMES[grammar].includes(name));
}

export async function coloured(code: string, grammar: Grammar): Promise<ElementContent[]> {
  const bare = withoutReserved(code);
  if (bare.includes('\r') || bare.split('\n').some((line) => line.length > LONGEST_LINE)) {
    return [{ type: 'text', value: code }];
  }
  let end = 0;
  /** The next characters of the code, with any marks among them. */
  const take = (length: number): string => {
    const start = end;
    for (let left = length; left > 0 && end < code.length; end++) {
      if (code[end] !== MARK_START && code[end] !== MARK_END) left--;
    }
    return code.slice(start, end);
  };
  const lines = await highlight(bare, grammar);
  const nodes = lines
    .flatMap((line) => [...line, { text: '\n', color: undefined }])
    .map(({ text, color }): ElementContent => {
      const node = { type: 'text', value: take(text.length) } as const;
      const properties = { style: `color:${color}` };
      return color ? { type: 'element', tagName: 'span', properties, children: [node] } : node;
    });
  return [...nodes, { type: 'text', value: code.slice(end) }];
}
