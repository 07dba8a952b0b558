/** A real compiler, as the judge of the variants in its language. */
import { isDeepStrictEqual } from 'node:util';
import type { Generated } from '@/content/generation';
import type { Language } from '@/content/presentation';

/** By the text of the program. */
export type Verdicts<Verdict> = ReadonlyMap<string, Verdict>;

export interface Judge<L extends Language, Verdict> {
  /** Such as `rustc 1.95.0`. Rejects with a `ToolError` if the compiler is missing. */
  version(): Promise<string>;
  askAbout(generated: readonly Generated<L>[]): Promise<Verdicts<Verdict>>;
  /** The first way in which the real compiler contradicts the variant; `null` if there is none. */
  disagreement(generated: Generated<L>, verdicts: Verdicts<Verdict>): Promise<string | null>;
}

export function contrast(judge: string, what: string, ours: unknown, theirs: unknown): string {
  return [
    `we and ${judge} differ on ${what}:`,
    `  ours:  ${JSON.stringify(ours)}`,
    `  ${judge}: ${JSON.stringify(theirs)}`,
  ].join('\n');
}

type Comparison = readonly [what: string, ours: unknown, theirs: unknown];

export function firstContrast(judge: string, comparisons: readonly Comparison[]): string | null {
  const difference = comparisons.find(([, ours, theirs]) => !isDeepStrictEqual(ours, theirs));
  return difference ? contrast(judge, ...difference) : null;
}
