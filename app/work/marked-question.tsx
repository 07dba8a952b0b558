/** What a learner's page and the staff's have in common. */
import Link from 'next/link';
import type { ReactNode } from 'react';
import { z } from 'zod';
import type { MarkedQuestion } from '@/server/papers/view';
import { formatPoints, pointsOf } from '../_lib/format';

const numberSchema = z.coerce.number().int().positive().optional().catch(undefined);

/** The place in a paper that an address names. An exam uses `at`, so that its results open at their list. */
export const placeSchema = z.object({
  question: numberSchema,
  attempt: numberSchema,
  at: numberSchema,
});
export type Place = z.infer<typeof placeSchema>;

export const CHOICE =
  'button button-quiet px-2 aria-[current]:bg-accent-soft aria-[current]:text-accent';

export function describeMark({
  points,
  outOf,
  dropped,
  isLate,
  overrideReason,
}: MarkedQuestion): string {
  const notes = [
    `${points === null ? '' : `${formatPoints(points)} of `}${pointsOf(outOf)}`,
    dropped && 'Dropped: it counts for nobody',
    overrideReason === null ? isLate && 'Late' : `Set by the staff: ${overrideReason}`,
  ];
  return notes.filter(Boolean).join(' · ');
}

export function AttemptLinks({
  question,
  current,
}: {
  question: MarkedQuestion;
  current: number;
}): ReactNode {
  const { position, tries, responseId } = question;
  if (tries.length < 2) return null;
  return tries.map(({ id }, index) => (
    <Link
      key={id}
      href={`?question=${position}&attempt=${index + 1}`}
      prefetch={false}
      aria-current={index + 1 === current ? 'page' : undefined}
      className={CHOICE}
    >
      Attempt {index + 1}
      {id === responseId && ' (counts)'}
    </Link>
  ));
}
