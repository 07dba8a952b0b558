/** What a listing's extension says about it. */
import { extname } from 'node:path';
import type { Grammar } from '../highlight';
import type { Language } from '../presentation';

export interface Notation {
  readonly name: string;
  readonly grammar: Grammar | null;
  /** The real compiler that the oracle tests ask. Without one, a listing is a sketch. */
  readonly judge?: string;
  /** Set if our compiler reads it. */
  readonly language?: Language;
}

const NOTATIONS: Partial<Record<string, Notation>> = {
  '.rs': { name: 'Rust', grammar: 'rust', judge: 'rustc', language: 'rust' },
  '.java': { name: 'Java', grammar: 'java', judge: 'javac', language: 'java' },
  '.hs': { name: 'Haskell', grammar: 'haskell', judge: 'GHC', language: 'haskell' },
  '.cpp': { name: 'C++', grammar: 'cpp', judge: 'g++' },
  '.ts': { name: 'TypeScript', grammar: 'typescript', judge: 'tsc' },
  '.cs': { name: 'C#', grammar: 'csharp', judge: '.NET', language: 'csharp' },
  '.go': { name: 'Go', grammar: 'go' },
  '.swift': { name: 'Swift', grammar: 'swift' },
  '.ml': { name: 'OCaml', grammar: 'ocaml' },
  '.scala': { name: 'Scala', grammar: 'scala' },
  '.genus': { name: 'Genus', grammar: 'java' },
  '.sh': { name: 'Shell', grammar: null },
  '.pseudo': { name: 'Pseudo-code', grammar: null },
};

export function notationOf(file: string): Notation | undefined {
  return NOTATIONS[extname(file)];
}
