import { extname } from 'node:path';
import { textOf } from '@/app/_code/lines';
import { LANGUAGES } from '@/content/languages';
import { languageSchema } from '@/content/presentation';
import type { LessonListing } from '@/content/teaching/lesson';
import type { Program } from '@/server/compute/jobs';

/** `null` for a listing in a language that the compiler does not read. */
export function programOf({ file, lines }: LessonListing): Program | null {
  const language = languageSchema.options.find(
    (each) => extname(LANGUAGES[each].fileName) === extname(file),
  );
  return language ? { language, source: `${lines.map(textOf).join('\n')}\n` } : null;
}
