/** The programs that the tests of each language keep on disk. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Each has a real compiler's verdict beside it, which `npm run test:oracles -- --update` records. */
export function programsBelow(folder: string, extension: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(extension))
    .sort()
    .map((name) => ({
      name,
      text: readFileSync(join(folder, name), 'utf8'),
      verdictFile: join(folder, `${name.slice(0, -extension.length)}.verdict`),
    }));
}

/** Short programs, each under a line `// --- part of the message that it should get`. */
export function snippetsIn(file: string, name: string) {
  const snippets = readFileSync(file, 'utf8').matchAll(/^\/\/ --- (.*)\n((?:(?!\/\/ ---).*\n)*)/gm);
  return Array.from(snippets, ([, message, text]) => ({ message, name, text }));
}
