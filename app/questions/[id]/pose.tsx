import { highlight } from '@/content/highlight';
import type { Question } from '@/server/attempts/schemas';
import type { Posed } from './_answer/worksheet';
import { posePlainly } from './pose-plainly';

/** Highlights and typesets on the server. */
export async function pose(question: Question): Promise<Posed> {
  const { language, source } = question;
  return {
    ...posePlainly(question),
    program: { language, lines: await highlight(source, language) },
  };
}
