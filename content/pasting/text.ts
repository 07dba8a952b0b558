/** What editors, browsers and word processors do to a program's text on its way here. */
import { PASTE_LIMITS } from '../limits';
import type { Language } from '../presentation';
import { storable } from '../storable';

export interface Problem {
  /** Prose. */
  readonly message: string;
  /** Both count from 1, and the column counts code points. */
  readonly place: { readonly line: number; readonly column: number } | null;
}

const BRACE_COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$(?![^]))`;
const CHARACTER = String.raw`'(?:\\.[^'\n]{0,8}|[^'\\\n])'`;
const C_LIKE = String.raw`${BRACE_COMMENT}|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|${CHARACTER}`;
const HASKELL_COMMENT = String.raw`--+(?![!#$%&*+./<=>?@\\^|~:-]).*|\{-[^]*?(?:-\}|$(?![^]))`;

/** Comments and literals. These only guide tidying and advice: the compiler has the real grammar. */
const NOT_CODE: Readonly<Partial<Record<Language, RegExp>>> = {
  rust: new RegExp(
    String.raw`${BRACE_COMMENT}|\br(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|${CHARACTER}`,
    'gu',
  ),
  haskell: new RegExp(
    String.raw`${HASKELL_COMMENT}|"(?:\\[^]|[^"\\\n])*"|(?<![\w'])${CHARACTER}`,
    'gu',
  ),
};
const NOT_CODE_ELSEWHERE = new RegExp(C_LIKE, 'gu');

const LOOKALIKES: readonly (readonly [RegExp, name: string, plain: string])[] = [
  [/[“”„‟]/, 'a curly quotation mark', '"'],
  [/[‘’‚‛′]/, 'a curly apostrophe', "'"],
  [/[‐‑‒–—−]/, 'a dash', '-'],
  [/…/, 'an ellipsis', '...'],
];

/** Signs of each language that the others never show. */
const SIGNS: Readonly<Record<string, RegExp>> = {
  rust: /^\s*(pub(\(\w+\))? )?(const )?fn \w+\s*[<(]/m,
  java: /\bSystem\.(out|err)\b|\bvoid main\b|\b(extends|implements)\b|^import java\.|\w<>\(|<Integer[,>]/m,
  haskell: /^(\w+'* ::|main\s*=|module \S+.* where|(class|instance) [^<\n]*\bwhere\b)/m,
  csharp: /\bConsole\.Write|\bvoid Main\b|^using System\b/m,
};

/** The same length as the text, with a space for each character of a comment or a literal. */
export function codeOf(language: Language, text: string): string {
  return text.replace(NOT_CODE[language] ?? NOT_CODE_ELSEWHERE, (part) => part.replace(/./g, ' '));
}

/** `null` unless exactly one of the languages shows. */
export function evidentLanguage(text: string, among: readonly Language[]): Language | null {
  const shown = among.filter((language) => SIGNS[language]?.test(codeOf(language, text)));
  return shown.length === 1 ? (shown[0] ?? null) : null;
}

/** Without a byte order mark, and with `\n` after every line. Each line keeps its number. */
export function withPlainLines(text: string): string {
  const lines = storable(text)
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n');
  return `${lines.trimEnd()}\n`;
}

/** Outside literals, tabs and odd spaces become plain ones, and invisible characters go. */
export function withPlainSpaces(language: Language, text: string): string {
  const tabWidth = language === 'haskell' ? 8 : 4;
  const literals = [...text.matchAll(NOT_CODE[language] ?? NOT_CODE_ELSEWHERE)].filter(([part]) =>
    /^[r"']/.test(part),
  );
  let removed = 0;
  let lineStart = 0;
  return text.replace(/(?! )[\s\u200B\u2060]/g, (character, offset: number) => {
    if (character === '\n') {
      [removed, lineStart] = [0, offset + 1];
      return character;
    }
    if (literals.some(({ 0: part, index }) => offset > index && offset < index + part.length)) {
      return character;
    }
    const column = offset - lineStart - removed;
    const isInvisible = /[\u200B\u2060\uFEFF]/.test(character);
    const width = character === '\t' ? tabWidth - (column % tabWidth) : Number(!isInvisible);
    removed += 1 - width;
    return ' '.repeat(width);
  });
}

export function excessIn(source: string): Problem | null {
  const lines = source.trimEnd().split('\n');
  const { lines: mostLines, columns } = PASTE_LIMITS;
  if (lines.length > mostLines) {
    const message = `The program has ${lines.length} lines, and a question has at most ${mostLines}.`;
    return { message, place: null };
  }
  const line = lines.findIndex((text) => Array.from(text).length > columns) + 1;
  if (line === 0) return null;
  const message = `This line is longer than the limit of ${columns} characters.`;
  return { message, place: { line, column: columns + 1 } };
}

/** The likely cause, if a program that has been through a word processor is rejected. */
export function lookalikeIn(language: Language, source: string): Problem | null {
  const code = codeOf(language, source);
  for (const [pattern, name, plain] of LOOKALIKES) {
    const found = pattern.exec(code);
    if (!found) continue;
    return {
      message: `\`${found[0]}\` is ${name}, which a word processor may have put here. Type \`${plain}\` in its place.`,
      place: placeOf(source, found.index),
    };
  }
  return null;
}

export function placeOf(source: string, offset: number): NonNullable<Problem['place']> {
  const lines = source.slice(0, offset).split('\n');
  return { line: lines.length, column: Array.from(lines.at(-1) ?? '').length + 1 };
}
