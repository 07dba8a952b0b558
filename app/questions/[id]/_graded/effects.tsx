import Link from 'next/link';
import type { ReactNode } from 'react';
import { counted } from '@/app/_lib/format';
import type { GradedAttempt } from '@/server/attempts/schemas';

/** What the answer did to the learner's reviews. */
export function Effects({ attempt }: { attempt: GradedAttempt }): ReactNode {
  if (attempt.effects === null) return null;
  const { skillBroughtForward, cardsBroughtForward } = attempt.effects;
  const moved = [
    skillBroughtForward && 'this skill',
    cardsBroughtForward > 0 && counted(cardsBroughtForward, 'related card'),
  ].filter(Boolean);
  if (moved.length === 0) return null;
  return (
    <p className="text-sm text-muted">
      This brought {moved.join(' and ')} forward in{' '}
      <Link href="/review" prefetch={false} className="link">
        your reviews
      </Link>
      .
    </p>
  );
}
