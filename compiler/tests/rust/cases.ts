import { join } from 'node:path';
import { programsBelow, snippetsIn } from '../corpus';

export const programs = programsBelow(join(import.meta.dirname, 'programs'), '.rs');

export function snippets(file: 'rejected' | 'refused' | 'faults') {
  return snippetsIn(join(import.meta.dirname, `${file}.txt`), 'case.rs');
}

export function rust(text: string) {
  return { name: 'case.rs', text };
}
