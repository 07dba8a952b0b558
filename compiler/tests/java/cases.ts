import { join } from 'node:path';
import { javaFileName } from '../../../oracle/javac';
import { programsBelow, snippetsIn } from '../corpus';

export const programs = programsBelow(import.meta.dirname, '.java');

export function snippets(file: 'rejected' | 'refused') {
  return snippetsIn(join(import.meta.dirname, `${file}.txt`), 'Main.java');
}

/** Under the name that javac is given it, which stack traces show. */
export function java(text: string) {
  return { name: javaFileName(text), text };
}
