/** Programs that no generator wrote: the compiler's test programs, and the lessons' listings. */
import { extname, join } from 'node:path';
import { programsBelow } from '../../compiler/tests/corpus';
import { Random } from '../kit/random';
import { LANGUAGES } from '../languages';
import type { Language } from '../presentation';

const ROOT = join(import.meta.dirname, '../..');

/** `PASTE_SAMPLE` overrides the count. A program's place in the order does not depend on the others. */
export function programsIn(language: Language, count: number) {
  const extension = extname(LANGUAGES[language].fileName);
  return [`compiler/tests/${language}/programs`, 'content/lessons']
    .flatMap((folder) => programsBelow(join(ROOT, folder), extension))
    .map((program) => ({ ...program, rank: new Random(program.name).between(0, 2 ** 30) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, Number(process.env.PASTE_SAMPLE ?? count));
}
