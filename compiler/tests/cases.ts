import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const PROGRAMS_FOLDER = join(import.meta.dirname, 'programs');

/** Each has rustc's verdict beside it, which `npm run test:oracles -- --update` records again. */
export const programs = readdirSync(PROGRAMS_FOLDER)
  .filter((name) => name.endsWith('.rs'))
  .map((name) => ({
    name,
    text: readFileSync(join(PROGRAMS_FOLDER, name), 'utf8'),
    verdictFile: join(PROGRAMS_FOLDER, name.replace(/\.rs$/, '.verdict')),
  }));

/** Short programs, each under a line `// --- part of the message that it should get`. */
export function snippets(file: 'rejected' | 'refused' | 'faults') {
  const text = readFileSync(join(import.meta.dirname, `${file}.txt`), 'utf8');
  return Array.from(text.matchAll(/^\/\/ --- (.*)\n((?:(?!\/\/ ---).*\n)*)/gm), (match) => ({
    message: match[1],
    name: 'case.rs',
    text: match[2],
  }));
}
