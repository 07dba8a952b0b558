'use client';
import { useQueries, useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { api, asLearner, messageOf } from '@/app/_lib/client';
import { counted } from '@/app/_lib/format';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import Loading from '@/app/_ui/loading';
import { Notice } from '@/app/_ui/notice';
import type { Content } from '@/server/cards/content';
import { AGAIN, GOOD, type Rating } from '@/server/study/events';
import { Flashcard } from '../_stage/flashcard';
import { Frame } from '../_stage/frame';
import { WithKeys } from '../_stage/keys';

const FETCHED_AHEAD = 4;
/** How many other cards are shown before one that was forgotten. */
const GAP = 5;

const CHOICES = [
  { rating: AGAIN, then: 'Show it again soon' },
  { rating: GOOD, then: 'Done with it' },
] as const;

const KEY_HELP = [
  ['Space', 'Show the answer, then rate it Good'],
  ['1 and 3', 'Again, Good'],
] as const;

export function CramSession({ tags }: { tags: string[] }): ReactNode {
  const deck = useQuery({
    queryKey: ['cram', tags],
    queryFn: () => asLearner(() => api.study.cramDeck.query({ tags })),
    gcTime: 0,
  });
  if (deck.data) {
    const again = (): void => void deck.refetch();
    return <Round key={deck.dataUpdatedAt} tags={tags} deck={deck.data} onAgain={again} />;
  }
  return (
    <Frame activity="Cram" tags={tags} progress={null}>
      {deck.error ? <Failure error={deck.error} retry={deck.refetch} /> : <Loading />}
    </Frame>
  );
}

function Failure({ error, retry }: { error: Error; retry: () => unknown }): ReactNode {
  return (
    <Alert>
      {messageOf(error)}{' '}
      <button type="button" className="underline" onClick={() => retry()}>
        Retry now
      </button>
    </Alert>
  );
}

interface RoundProps {
  readonly tags: readonly string[];
  readonly deck: readonly string[];
  readonly onAgain: () => void;
}

function Round({ tags, deck, onAgain }: RoundProps): ReactNode {
  const [{ left, turn }, setRound] = useState({ left: deck, turn: 0 });
  const [current] = useQueries({
    queries: left.slice(0, FETCHED_AHEAD).map((id) => ({
      queryKey: ['crammed', id],
      queryFn: (): Promise<Content | null> => api.study.cramCard.query({ id }),
      gcTime: 0,
    })),
  });

  function rate(rating: Rating): void {
    const [id, ...rest] = left;
    if (id !== undefined && rating === AGAIN) rest.splice(GAP, 0, id);
    setRound({ left: rest, turn: turn + 1 });
  }

  function stage(): ReactNode {
    if (!current) return <Done isEmpty={deck.length === 0} onAgain={onAgain} />;
    if (current.error) return <Failure error={current.error} retry={current.refetch} />;
    if (current.data === undefined) return <Loading />;
    if (current.data?.kind !== 'note') {
      return <Button onClick={() => rate(GOOD)}>Skip a card that has been deleted</Button>;
    }
    return <Flashcard key={turn} content={current.data} choices={CHOICES} onRate={rate} />;
  }

  return (
    <Frame
      activity="Cram"
      tags={tags}
      progress={<p className="text-sm text-muted">{counted(left.length, 'card')} left</p>}
    >
      <WithKeys help={KEY_HELP}>
        <p className="text-sm text-muted">Cramming leaves your schedule as it is.</p>
        {stage()}
      </WithKeys>
    </Frame>
  );
}

function Done({ isEmpty, onAgain }: { isEmpty: boolean; onAgain: () => void }): ReactNode {
  return (
    <div className="card" role="status">
      <Notice
        heading="h2"
        title={isEmpty ? 'No cards to cram' : 'That is all of them'}
        actions={
          <>
            {!isEmpty && <Button onClick={onAgain}>Go round again</Button>}
            <Link href="/practice" className="button">
              Practise the skills
            </Link>
          </>
        }
      >
        Cramming leaves out skill cards, and those that you have suspended.
      </Notice>
    </div>
  );
}
