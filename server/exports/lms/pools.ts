/** What both systems are given: a pool for each question, and in it an entry for each variant. */
import { createHash } from 'node:crypto';
import type { LmsForm } from '@/content/lms-form';
import type { Variant } from '@/content/presentation';
import { lmsFormOf } from '@/content/sets/lms';
import { formLabel, type DrawnSet } from '@/content/sets/problem-set';

export interface Entry {
  /** It has no seed in it, since a seed gives the key away. */
  readonly name: string;
  readonly variant: Variant;
  readonly form: LmsForm;
}

export interface Pool {
  readonly name: string;
  readonly points: number;
  readonly entries: readonly Entry[];
}

export function poolsOf({ items }: DrawnSet): Pool[] {
  return items.map(({ type, level, points, variants }, index) => {
    // Moodle sorts by name.
    const number = `Q${String(index + 1).padStart(2, '0')}`;
    return {
      name: `${number} ${type}, ${level === null ? 'own program' : `level ${level}`}`,
      points,
      entries: variants.map((variant, form) => ({
        name: `${number} ${type}, variant ${formLabel(form)}`,
        variant,
        form: lmsFormOf(variant),
      })),
    };
  });
}

/** Differs between exports, so that importing one neither overwrites another nor mixes with it. */
export function fingerprintOf({ title, items }: DrawnSet): string {
  const contents = items.map(({ points, variants }) => [
    points,
    variants.map((one) => one.source + (one.about ?? '')),
  ]);
  return createHash('sha256')
    .update(JSON.stringify([title, contents]))
    .digest('hex')
    .slice(0, 10);
}
