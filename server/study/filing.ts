/**
 * A card waits in one *queue*, at a *rank*: the lowest comes first. It is *filed* there once for each
 * of its tags, so that the next card of any tag is found without looking at any other card.
 */
import type { Card, Source } from './card';

export type Queue = 'new' | 'new-skill' | 'learning' | 'review';

/** No learner's tag has a space in it. */
export const ALL_CARDS = 'all cards';
export const OWN_CARDS = 'my cards';
export const SKILL_CARDS = 'skill cards';

const SOURCE_TAGS: Record<Source, readonly string[]> = {
  library: [ALL_CARDS],
  own: [ALL_CARDS, OWN_CARDS],
  skill: [ALL_CARDS, SKILL_CARDS],
};

/** Of `a::b::c`, also `a` and `a::b`. */
export function filedTags(source: Source, tags: readonly string[]): string[] {
  const withParents = tags.flatMap((tag) =>
    tag.split('::').map((_, last, parts) => parts.slice(0, last + 1).join('::')),
  );
  return [...new Set([...SOURCE_TAGS[source], ...withParents])].filter((tag) => tag !== '');
}

export interface Place {
  readonly queue: Queue | 'suspended';
  /** A position in the new queues, milliseconds in `learning`, and a day in `review`. */
  readonly rank: number;
  readonly buriedUntil: number;
}

export function queueOf({ source, schedule }: Card): Queue {
  if (schedule.phase === 'new') return source === 'skill' ? 'new-skill' : 'new';
  return schedule.phase === 'review' ? 'review' : 'learning';
}

export function placeOf(card: Card): Place {
  const { suspended, buriedUntil } = card.schedule;
  return { queue: suspended ? 'suspended' : queueOf(card), rank: rankOf(card), buriedUntil };
}

/** New cards that were brought forward go before all the others, the latest first. */
function rankOf({ position, schedule: { phase, dueAt, dueDay } }: Card): number {
  if (phase === 'new') return dueAt === null ? position : -dueAt.getTime();
  return dueDay ?? dueAt?.getTime() ?? 0;
}
