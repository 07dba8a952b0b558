import { COURSE } from '@/app/lessons/course';
import { CSHARP_EXAMPLES, STARTERS } from '@/content/examples';
import { LANGUAGES } from '@/content/languages';
import { languageSchema } from '@/content/presentation';
import type { Program } from '@/server/compute/jobs';
import { programOf } from './listings';

export interface ExampleGroup {
  readonly title: string;
  readonly examples: readonly { readonly title: string; readonly program: Program }[];
}

const FROM_LESSONS = COURSE.map(({ number, title, figures }) => ({
  title: `Lesson ${number}: ${title}`,
  examples: figures.flatMap((figure) => {
    if (!('listing' in figure)) return [];
    const program = programOf(figure.listing);
    return program ? [{ title: figure.listing.file, program }] : [];
  }),
}));

export const EXAMPLES: readonly ExampleGroup[] = [
  {
    title: 'Start here',
    examples: languageSchema.options.map((language) => ({
      title: `The larger of two, in ${LANGUAGES[language].name}`,
      program: { language, source: STARTERS[language] },
    })),
  },
  ...FROM_LESSONS,
  {
    title: 'More C#',
    examples: CSHARP_EXAMPLES.map(({ title, source }) => ({
      title,
      program: { language: 'csharp', source },
    })),
  },
];
