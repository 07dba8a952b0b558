/** What the playground takes, and all that it sends. */
import { z } from 'zod';
import { graphSchema, languageSchema } from '@/content/presentation';
import { strategySchema } from '@/content/strategies';
import { runSchema } from '../compute/jobs';
import { isWithinSourceLimit, SOURCE_TOO_LARGE } from './limits';

export const programSchema = z.object({
  language: languageSchema,
  source: z.string().refine(isWithinSourceLimit, SOURCE_TOO_LARGE),
});

export const buildOrderSchema = programSchema.extend({
  strategy: strategySchema,
  optimise: z.boolean().default(true),
});
export type BuildOrder = z.infer<typeof buildOrderSchema>;

export const trialOrderSchema = buildOrderSchema.extend({ interpret: z.boolean().default(false) });
export type TrialOrder = z.infer<typeof trialOrderSchema>;

export const listingOrderSchema = buildOrderSchema.extend({
  stage: z.enum(['lowered', 'assembly']),
});
export type ListingOrder = z.infer<typeof listingOrderSchema>;

const rangeSchema = z.object({ start: z.int(), end: z.int(), line: z.int() }).nullable();

const problemSchema = z.object({
  /** `fault` is the compiler's own, and not the program's. */
  kind: z.enum(['invalid', 'unsupported', 'inexpressible', 'limit', 'fault']),
  message: z.string(),
  range: rangeSchema,
  notes: z.array(z.object({ message: z.string(), range: rangeSchema })),
  rendered: z.string(),
});
export type Problem = z.infer<typeof problemSchema>;

const refusalSchema = z.object({ status: z.literal('refused'), problem: problemSchema });
export type Refusal = z.infer<typeof refusalSchema>;

export const checkSchema = z.discriminatedUnion('status', [
  refusalSchema,
  z.object({ status: z.literal('checked'), home: strategySchema }),
]);
export type Check = z.infer<typeof checkSchema>;

/** In nanoseconds. */
const timingSchema = z.object({
  median: z.number(),
  lowerQuartile: z.number(),
  upperQuartile: z.number(),
  runs: z.int(),
});
export type Timing = z.infer<typeof timingSchema>;

const bodySchema = z.object({
  function: z.string(),
  label: z.string(),
  /** The first few of `instantiationCount`. */
  instantiations: z.array(z.string()),
  instantiationCount: z.int(),
  firstLine: z.int(),
  lastLine: z.int(),
});
export type Body = z.infer<typeof bodySchema>;

const builtSchema = z.object({
  status: z.literal('built'),
  /** The first of `bodyCount`. */
  bodies: z.array(bodySchema),
  bodyCount: z.int(),
  codeBytes: z.object({ program: z.int(), library: z.int() }),
  /** `null` under the interpreter, as is `runTime`. */
  compileTime: timingSchema.nullable(),
  runTime: timingSchema.nullable(),
  /** `null` for a library. */
  run: runSchema.extend({ isCut: z.boolean() }).nullable(),
});
export type Built = z.infer<typeof builtSchema>;

export const trialSchema = z.discriminatedUnion('status', [refusalSchema, builtSchema]);
export type Trial = z.infer<typeof trialSchema>;

export const listingSchema = z.discriminatedUnion('status', [
  refusalSchema,
  z.object({
    status: z.literal('listed'),
    lines: z.array(z.object({ text: z.string(), sourceLine: z.int().nullable() })).readonly(),
    /** If lines are missing, why. */
    cut: z.string().nullable(),
  }),
]);
export type Listing = z.infer<typeof listingSchema>;

export const instantiationsSchema = z.discriminatedUnion('status', [
  refusalSchema,
  z.object({
    status: z.literal('collected'),
    graph: graphSchema,
    /** `null` if there is no end to them. */
    instances: z.int().nullable(),
    isCut: z.boolean(),
  }),
]);
export type Instantiations = z.infer<typeof instantiationsSchema>;

export const executableSchema = z.discriminatedUnion('status', [
  refusalSchema,
  z.object({ status: z.literal('linked'), base64: z.string() }),
]);
export type Executable = z.infer<typeof executableSchema>;
