/** The languages in which questions are written. */
import type { Source } from '@specimen/compiler';
import type { Language } from './presentation';

export interface LanguageInfo {
  readonly name: string;
  /** What a program's file is called. The compiler tells the language by it. */
  readonly fileName: string;
}

export const LANGUAGES: Readonly<Record<Language, LanguageInfo>> = {
  rust: { name: 'Rust', fileName: 'main.rs' },
  java: { name: 'Java', fileName: 'Main.java' },
};

export function sourceOf(language: Language, text: string): Source {
  return { name: LANGUAGES[language].fileName, text };
}
