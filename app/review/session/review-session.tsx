'use client';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { counted } from '@/app/_lib/format';
import { formatInterval } from '@/app/_lib/intervals';
import { Alert } from '@/app/_ui/alert';
import Loading from '@/app/_ui/loading';
import { ratingSchema } from '@/server/study/events';
import { CountList } from '../_stage/counts';
import { Flashcard } from '../_stage/flashcard';
import { Frame } from '../_stage/frame';
import { WithKeys } from '../_stage/keys';
import { Finished } from './finished';
import { COUNT_OF_QUEUE, countsLeft, Session, type SessionState } from './session';
import { SkillCard } from './skill-card';
import { Toolbar } from './toolbar';

const KEY_HELP = [
  ['Space', 'Show the answer, then rate it Good'],
  ['1 to 4', 'Again, Hard, Good, Easy'],
  ['U or Ctrl + Z', 'Undo'],
  ['-', 'Bury the card until tomorrow'],
  ['@', 'Suspend the card'],
  ['I', 'About the card'],
  ['E', 'Edit a card of your own'],
] as const;

export function ReviewSession({ tags }: { tags: string[] }): ReactNode {
  const [session] = useState(() => new Session(tags));
  const state = useSyncExternalStore(session.subscribe, session.snapshot, session.snapshot);
  useEffect(() => {
    session.start();
    const refresh = (): void => session.refresh();
    window.addEventListener('focus', refresh);
    return (): void => window.removeEventListener('focus', refresh);
  }, [session]);

  const { cards, unsent, error, news } = state;
  const current = cards[0] && COUNT_OF_QUEUE[cards[0].queue];
  return (
    <Frame
      activity="Review"
      tags={tags}
      progress={<CountList counts={countsLeft(state)} current={current} />}
    >
      <WithKeys help={KEY_HELP}>
        <Toolbar session={session} state={state} tags={tags} />
        {error && (
          <Alert>
            {error}{' '}
            {unsent.length > 0 &&
              `This browser keeps ${counted(unsent.length, 'unsaved change')}. `}
            <button type="button" className="underline" onClick={() => session.refresh()}>
              Retry now
            </button>
          </Alert>
        )}
        <p role="status" className="rounded-lg bg-accent-soft px-3 py-2 text-sm empty:sr-only">
          {news}
        </p>
        <Current session={session} state={state} tags={tags} />
      </WithKeys>
    </Frame>
  );
}

export interface SessionProps {
  readonly session: Session;
  readonly state: SessionState;
  readonly tags: readonly string[];
}

function Current({ session, state, tags }: SessionProps): ReactNode {
  const { hand, cards, unsent, isUndoing, error } = state;
  const [card] = cards;
  if (!card) {
    if (error) return null;
    if (!hand || isUndoing || unsent.length > 0) return <Loading />;
    return <Finished session={session} hand={hand} tags={tags} />;
  }
  const { id, revision, content, intervals } = card;
  const key = `${id} ${revision}`;
  if (content.kind === 'skill') return <SkillCard key={key} {...{ card, content, tags }} />;
  return (
    <Flashcard
      key={key}
      content={content}
      choices={intervals.map((interval, index) => ({
        rating: ratingSchema.parse(index + 1),
        then: formatInterval(interval),
      }))}
      onRate={(rating, milliseconds) => session.act(card, { revision, rating, milliseconds })}
    />
  );
}
