import { createHighlighterCore, type HighlighterCore, type LanguageInput } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import type { Language } from './presentation';

export interface Token {
  readonly text: string;
  readonly color?: string;
}
export type Line = readonly Token[];

export type Grammar = Language | 'asm' | 'cpp' | 'go' | 'ocaml' | 'scala' | 'swift' | 'typescript';

const GRAMMARS: Record<Grammar, () => LanguageInput> = {
  rust: () => import('shiki/langs/rust.mjs'),
  java: () => import('shiki/langs/java.mjs'),
  haskell: () => import('shiki/langs/haskell.mjs'),
  asm: () => import('shiki/langs/asm.mjs'),
  cpp: () => import('shiki/langs/cpp.mjs'),
  csharp: () => import('shiki/langs/csharp.mjs'),
  go: () => import('shiki/langs/go.mjs'),
  ocaml: () => import('shiki/langs/ocaml.mjs'),
  scala: () => import('shiki/langs/scala.mjs'),
  swift: () => import('shiki/langs/swift.mjs'),
  typescript: () => import('shiki/langs/typescript.mjs'),
};

/** The colours are CSS variables, so one highlighting serves both themes. */
const SCOPES_BY_COLOUR = {
  muted: ['comment', 'meta.attribute', 'meta.declaration.annotation', 'storage.type.annotation'],
  ink: [
    'keyword.operator',
    'punctuation.brackets',
    'meta.interpolation',
    'entity.name.function.asm',
    'storage.modifier.import',
  ],
  'code-keyword': ['keyword', 'keyword.operator.instanceof', 'storage', 'variable.language'],
  'code-type': [
    'entity.name.type',
    'entity.other.inherited-class',
    'storage.type.generic',
    'storage.type.haskell',
    'storage.type.java',
    'storage.type.numeric',
    'storage.type.object',
    'storage.type.primitive',
    'support.type',
    'constant.language.register',
  ],
  'code-function': ['entity.name.function', 'support.function', 'keyword.operator.word'],
  'code-string': ['string'],
  'code-constant': ['constant'],
};

const THEME = {
  name: 'specimen',
  fg: 'var(--color-ink)',
  bg: 'var(--color-surface)',
  settings: Object.entries(SCOPES_BY_COLOUR).map(([colour, scope]) => ({
    scope,
    settings: { foreground: `var(--color-${colour})` },
  })),
};

let loading: Promise<HighlighterCore> | undefined;

export async function highlight(code: string, grammar: Grammar): Promise<Line[]> {
  loading ??= createHighlighterCore({ themes: [THEME], engine: createJavaScriptRegexEngine() });
  const highlighter = await loading;
  if (!highlighter.getLoadedLanguages().includes(grammar)) {
    await highlighter.loadLanguage(GRAMMARS[grammar]());
  }
  // The first line compiles the grammar's patterns, which on a busy machine outlasts any time limit.
  const options = { lang: grammar, theme: THEME.name, tokenizeTimeLimit: 0 };
  return highlighter
    .codeToTokensBase(code.trimEnd(), options)
    .map((line) =>
      line.map(({ content: text, color }) => (color === THEME.fg ? { text } : { text, color })),
    );
}
