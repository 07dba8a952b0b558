/** The languages in which questions are written. */
import type { Counts, Source } from '@specimen/compiler';
import type { Language } from './presentation';

export interface LanguageInfo {
  readonly name: string;
  /** What a program's file is called. The compiler tells the language by it. */
  readonly fileName: string;
  /** What its own strategy adds to a run. */
  readonly counts: readonly (keyof Counts)[];
}

export const LANGUAGES: Readonly<Record<Language, LanguageInfo>> = {
  rust: { name: 'Rust', fileName: 'main.rs', counts: [] },
  java: { name: 'Java', fileName: 'Main.java', counts: ['casts', 'boxes'] },
  haskell: { name: 'Haskell', fileName: 'Main.hs', counts: ['dictionaries', 'indirectCalls'] },
  csharp: { name: 'C#', fileName: 'Program.cs', counts: ['boxes', 'indirectCalls'] },
};

export function sourceOf(language: Language, text: string): Source {
  return { name: LANGUAGES[language].fileName, text };
}
