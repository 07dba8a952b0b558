import { join } from 'node:path';
import { programsBelow, snippetsIn } from '../corpus';

export const programs = programsBelow(import.meta.dirname, '.hs');

export function snippets(file: 'rejected' | 'refused' | 'faults') {
  return snippetsIn(join(import.meta.dirname, `${file}.txt`), 'Main.hs');
}

export function haskell(text: string) {
  return { name: 'Main.hs', text };
}
