/** What a learner sees of a question. All of it is stored with a served variant, as JSON. */
import { z } from 'zod';

export const levelSchema = z.literal([1, 2, 3]);
export type Level = z.infer<typeof levelSchema>;

export const languageSchema = z.enum(['rust', 'java', 'haskell', 'csharp']);
export type Language = z.infer<typeof languageSchema>;

/** Plain text in which `backticks` mark code and, outside code, $dollars$ mark TeX. */
const prose = z.string();

export const blockSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('paragraph'), text: prose }),
  /** The rules that a prompt names, set smaller than the question itself. */
  z.object({ kind: z.literal('rules'), text: prose }),
  z.object({ kind: z.literal('math'), tex: z.string() }),
  z.object({ kind: z.literal('verbatim'), text: z.string() }),
  z.object({ kind: z.literal('table'), header: z.array(prose), rows: z.array(z.array(prose)) }),
]);
export type Block = z.infer<typeof blockSchema>;

/** Part of one line of the source. Places are in reading order, and no two overlap. */
export const placeSchema = z.object({
  line: z.int(),
  /** Offsets into the line, from 0, `end` excluded. */
  start: z.int(),
  end: z.int(),
  /** The short tag that is shown at the place, and names it in a typed answer: `A`. */
  tag: z.string(),
  /** The expression that the place stands for: `box.get()`. */
  text: z.string(),
  prefix: z.string(),
});
export type Place = z.infer<typeof placeSchema>;

/** A gap in a template. */
export const blankSchema = z.object({
  /** The short tag that is shown in the gap, and names it in a typed answer: `A`. */
  tag: z.string(),
  /** What belongs there. */
  label: prose,
  prefix: z.string(),
});
export type Blank = z.infer<typeof blankSchema>;

/** However it is entered, an answer is one piece of text. */
export const inputSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('text'),
    label: z.string(),
    hint: prose,
    multiline: z.boolean(),
    /** The answer is any text at all, so no punctuation in it is taken for decoration. */
    verbatim: z.literal(true).optional(),
  }),
  /** Pick an option and fill in its number. The answer is the option's `prefix`, then the number. */
  z.object({
    kind: z.literal('choice'),
    label: z.string(),
    /** How to type the answer where there is no form. */
    hint: prose,
    options: z.array(z.object({ label: z.string(), field: z.string(), prefix: z.string() })),
  }),
  /**
   * Mark some of the places in the source, and fill in a field for each. The answer has a line for
   * each marked place: its `prefix`, then the field. With no place marked, it is `none`.
   */
  z.object({
    kind: z.literal('places'),
    label: z.string(),
    /** How to type the answer where there is no form. */
    hint: prose,
    /** What the field asks for: `Cast to`. */
    field: z.string(),
    none: z.object({ label: z.string(), answer: z.string() }),
    places: z.array(placeSchema),
  }),
  /** Fill in a template. The answer has a line for each blank that is filled: its `prefix`, then the field. */
  z.object({
    kind: z.literal('blanks'),
    label: z.string(),
    /** How to type the answer where there is no form. */
    hint: prose,
    /** Lines of code, if the blanks stand in any. A part is text, or the index of a blank. */
    template: z.array(z.array(z.union([z.string(), z.int()]))),
    blanks: z.array(blankSchema),
    /** Each blank takes only a number. */
    short: z.literal(true).optional(),
  }),
]);
export type Input = z.infer<typeof inputSchema>;

export function isVerbatim(input: Input): boolean {
  return input.kind === 'text' && input.verbatim === true;
}

export const promptSchema = z.object({ blocks: z.array(blockSchema), input: inputSchema });
export type Prompt = z.infer<typeof promptSchema>;

export const graphSchema = z.object({
  nodes: z.array(
    z.object({
      label: z.string(),
      /** A `subject` is one that the question asks about; `more` stands for "and so on". */
      role: z.enum(['root', 'subject', 'other', 'more']),
    }),
  ),
  /** `from` and `to` are indices into `nodes`. */
  edges: z.array(z.object({ from: z.int(), to: z.int(), label: z.string(), grows: z.boolean() })),
});
export type Graph = z.infer<typeof graphSchema>;

/** Why a constraint holds. The first node is the conclusion. */
export const treeSchema = z.object({
  /** The whole proof as an expression. */
  dictionary: z.string(),
  nodes: z.array(
    z.object({
      constraint: z.string(),
      rule: z.enum(['given', 'instance', 'superclass']),
      /** The parameter, instance or selector that the rule applies. */
      name: z.string(),
      /** Indices into `nodes`. */
      premises: z.array(z.int()),
    }),
  ),
});
export type Tree = z.infer<typeof treeSchema>;

const ERASURE_MARKS = ['erased', 'cast', 'box', 'unbox', 'bridge'] as const;
const DICTIONARY_MARKS = ['parameter', 'dictionary', 'record', 'call'] as const;

/** The program as a compiler rewrites it, to be shown beside the source. */
export const translationSchema = z.object({
  title: z.string(),
  lines: z.array(
    z.object({
      /** The source line that it stands for, and lights up with; `null` if it is all new. */
      sourceLine: z.int().nullable(),
      parts: z.array(
        z.object({
          text: z.string(),
          mark: z.enum([...ERASURE_MARKS, ...DICTIONARY_MARKS]).nullable(),
        }),
      ),
    }),
  ),
});
export type Translation = z.infer<typeof translationSchema>;

export const stepSchema = z.object({
  title: prose,
  blocks: z.array(blockSchema),
  /** The source lines to light up, from 1. */
  lines: z.array(z.int()),
  /** Lines of the translation to light up besides, as indices. */
  translationLines: z.array(z.int()).optional(),
  /** The state of the graph after this step, as indices. Nodes in no list are not yet found. */
  worklist: z
    .object({
      current: z.int().nullable(),
      waiting: z.array(z.int()),
      done: z.array(z.int()),
      /** The edges that this step follows. */
      edges: z.array(z.int()),
    })
    .nullable(),
  /** The tree to draw, the node that this step is about, and those still to come, all as indices. */
  proof: z
    .object({ tree: z.int(), current: z.int().nullable(), waiting: z.array(z.int()) })
    .optional(),
});
export type Step = z.infer<typeof stepSchema>;

export const explanationSchema = z.object({
  graph: graphSchema.nullable(),
  translation: translationSchema.optional(),
  trees: z.array(treeSchema).optional(),
  steps: z.array(stepSchema).min(1),
});
export type Explanation = z.infer<typeof explanationSchema>;

export const markSchema = z.object({
  /** With `unreadable`, the feedback says how to write the answer, and no attempt is spent. */
  status: z.enum(['correct', 'partial', 'wrong', 'unreadable']),
  /** From 0 to 1. */
  score: z.number(),
  /** The answer as it was understood; `null` if it was unreadable. */
  understood: z.string().nullable(),
  feedback: prose,
  /** The stable id of the misconception that explains the answer, if one does. */
  misconception: z.string().nullable(),
});
export type Mark = z.infer<typeof markSchema>;

/** How an answer reads, before any grading. It depends on nothing that is secret. */
export type Reading =
  | { readonly readable: true; readonly understood: string }
  | { readonly readable: false; readonly message: string };

/** One question, whole. It can be graded and explained again with no compiler. */
export const variantSchema = z.object({
  type: z.string(),
  generatorVersion: z.int(),
  /** Both are `null` if an instructor pasted the program. */
  seed: z.int().nullable(),
  level: levelSchema.nullable(),
  /** Which of the questions about a pasted program this is. */
  about: prose.optional(),
  language: languageSchema,
  source: z.string(),
  prompt: promptSchema,
  /** The right answer, as one would type it. */
  answer: z.string(),
  /** What the type's grader needs: the key, and what each misconception would answer. */
  key: z.json(),
  explanation: explanationSchema,
  /** Changed copies of the program, where solving it again takes them. */
  probes: z.array(z.object({ line: z.int(), source: z.string() })).optional(),
});
export type Variant = z.infer<typeof variantSchema>;
export type SeededVariant = Variant & { readonly seed: number; readonly level: Level };
