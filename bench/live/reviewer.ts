/** A learner who reviews the library's cards, with the requests of the review page. */
import { randomUUID } from 'node:crypto';
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';
import { GOOD, type Rating } from '../../server/study/events';
import type { Hand } from '../../server/study/session';
import type { AppRouter } from '../../server/trpc/router';
import type { Browser } from './browser';

export type Review = inferRouterInputs<AppRouter>['study']['rate'];
export type ReviewOutcome = inferRouterOutputs<AppRouter>['study']['rate']['outcome'];

const SESSION = { tags: [], zone: 'UTC' };

export class Reviewer {
  private hand: Hand | null = null;

  constructor(readonly browser: Browser) {}

  /** Rates the next flashcard, if one is waiting. Nothing is sent of that yet. */
  async rate(rating: Rating = GOOD): Promise<Review | null> {
    this.hand ??= await this.browser.api.study.next.mutate(SESSION);
    const card = this.hand.cards.find(({ content }) => content.kind !== 'skill');
    if (!card) return null;
    const { id: cardId, revision } = card;
    return { ...SESSION, requestId: randomUUID(), cardId, revision, rating, milliseconds: 4000 };
  }

  /** After a failure the same review may be sent again. Its `requestId` makes it count once. */
  async send(review: Review): Promise<ReviewOutcome> {
    const { outcome, hand } = await this.browser.api.study.rate.mutate(review);
    this.hand = hand;
    return outcome;
  }
}
