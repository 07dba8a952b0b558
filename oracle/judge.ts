/** A real compiler, as the judge of the variants in its language. */
import { isDeepStrictEqual } from 'node:util';
import type { Evidence } from '@/content/evidence';
import type { Checkable } from '@/content/freezing';
import type { Generated } from '@/content/generation';
import type { Language, Variant } from '@/content/presentation';

/** By the text of the program. */
export type Verdicts<Verdict> = ReadonlyMap<string, Verdict>;

/** As much of a question as a compiler is shown. */
export interface Submitted<L extends Language> extends Pick<Checkable<L>, 'analysis' | 'probes'> {
  readonly variant: Pick<Variant, 'source'> & Partial<Pick<Variant, 'seed'>>;
  readonly trials?: Checkable<L>['trials'];
}

export interface Judge<L extends Language, Verdict> {
  /** Such as `rustc 1.95.0`. Rejects with a `ToolError` if the compiler is missing. */
  version(): Promise<string>;
  askAbout(submitted: readonly Submitted<L>[]): Promise<Verdicts<Verdict>>;
  /** The programs of its own that it asks about too, to learn what a trial needs. */
  inquiriesFor?(submitted: Submitted<L>): string[];
  /** What a key is solved from; or, if the compiler rejects the program or a probe, its complaint. */
  evidenceOf(submitted: Submitted<L>, verdicts: Verdicts<Verdict>): Evidence<L> | string;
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
