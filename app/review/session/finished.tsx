import Link from 'next/link';
import { useEffect, useRef, type ReactNode } from 'react';
import { formatInterval } from '@/app/_lib/intervals';
import { withTags } from '@/app/_lib/tags';
import { Button } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/notice';
import type { Hand } from '@/server/study/session';
import type { Session } from './session';

const EXTRA_NEW = 10;

const LIMIT_NAMES = { new: 'new cards', 'new-skill': 'new skills', review: 'reviews' };

interface FinishedProps {
  readonly session: Session;
  readonly hand: Hand;
  readonly tags: readonly string[];
}

export function Finished({ session, hand, tags }: FinishedProps): ReactNode {
  const { resumesInMs, limited, extraNew } = hand;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus(), []);
  useEffect(() => {
    if (resumesInMs === null) return undefined;
    const timer = setTimeout(() => session.refresh(), resumesInMs);
    return (): void => clearTimeout(timer);
  }, [session, resumesInMs]);

  const limits = limited.flatMap((queue) => (queue === 'learning' ? [] : LIMIT_NAMES[queue]));
  const wait = resumesInMs && { count: Math.ceil(resumesInMs / 60_000), unit: 'minutes' as const };
  return (
    <div ref={box} tabIndex={-1} className="card">
      <Notice
        heading="h2"
        title={wait ? 'Done for now' : 'Done for today'}
        actions={
          <>
            <Link href="/progress" prefetch={false} className="button button-primary">
              See your progress
            </Link>
            {limited.includes('new') && (
              <Button onClick={() => session.allowExtraNew(extraNew + EXTRA_NEW)}>
                Learn {EXTRA_NEW} more today
              </Button>
            )}
            <Link href={withTags('/review/cram', tags)} prefetch={false} className="button">
              Cram
            </Link>
          </>
        }
      >
        {wait
          ? `A card that you are learning comes back in ${formatInterval(wait)}.`
          : 'Nothing more is due. The next day begins at 4 am.'}
        {limits.length > 0 && (
          <>
            {' '}
            You have reached your{' '}
            <Link href="/review/options" prefetch={false} className="link">
              daily limit
            </Link>{' '}
            of {new Intl.ListFormat('en').format(limits)}.
          </>
        )}
      </Notice>
    </div>
  );
}
