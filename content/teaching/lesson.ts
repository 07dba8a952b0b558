/** A lesson with its directives resolved. It is stored as JSON, and a page only draws it. */
import type { Root } from 'hast';
import { z } from 'zod';
import {
  graphSchema,
  languageSchema,
  levelSchema,
  stepSchema,
  translationSchema,
  treeSchema,
} from '../presentation';

const linesSchema = z.array(
  z.array(z.object({ text: z.string(), color: z.string().optional() })).readonly(),
);

const listingSchema = z.object({
  file: z.string(),
  /** `C++`. */
  languageName: z.string(),
  /** Who has checked it, in words. */
  standing: z.string(),
  isSketch: z.boolean(),
  lines: linesSchema,
});
export type LessonListing = z.infer<typeof listingSchema>;

/** A command, and what it printed. */
const exchangeSchema = z.object({ command: z.string(), output: z.string() });
export type Exchange = z.infer<typeof exchangeSchema>;

const figureSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('listing'), listing: listingSchema }),
  z.object({
    kind: z.literal('translation'),
    listing: listingSchema,
    language: languageSchema,
    translation: translationSchema,
  }),
  z.object({ kind: z.literal('output'), title: z.string(), lines: linesSchema }),
  z.object({ kind: z.literal('recording'), exchanges: z.array(exchangeSchema) }),
  z.object({ kind: z.literal('graph'), title: z.string(), graph: graphSchema }),
  z.object({
    kind: z.literal('worklist'),
    title: z.string(),
    graph: graphSchema,
    steps: z.array(stepSchema),
  }),
  z.object({ kind: z.literal('proof'), tree: treeSchema }),
  z.object({
    kind: z.literal('practice'),
    type: z.string(),
    level: levelSchema,
    title: z.string(),
    summary: z.string(),
  }),
]);
export type Figure = z.infer<typeof figureSchema>;
export type FigureOf<Kind extends Figure['kind']> = Extract<Figure, { kind: Kind }>;

const sectionSchema = z.object({ id: z.string(), title: z.string(), depth: z.literal([2, 3]) });
export type Section = z.infer<typeof sectionSchema>;

export const lessonSchema = z.object({
  id: z.string(),
  minutes: z.int(),
  sections: z.array(sectionSchema),
  /**
   * HTML, with elements of our own: `lesson-figure`, with an `index` into `figures`; `lesson-math`;
   * `lesson-misconception`, around a `lesson-belief`; `lesson-predict`, around a `lesson-answer`.
   */
  body: z.custom<Root>((value) => z.object({ type: z.literal('root') }).safeParse(value).success),
  figures: z.array(figureSchema),
});
export type Lesson = z.infer<typeof lessonSchema>;
