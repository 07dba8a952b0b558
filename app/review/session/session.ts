/**
 * A review session in the browser. The server deals a *hand* of the next few cards. Rating one shows
 * the next at once, while the *deed* goes to the server behind it. Deeds are sent one at a time, in
 * order, until each is answered, and each answer brings a new hand, which replaces all but the card
 * that is on the screen.
 */
import { isTRPCClientError } from '@trpc/client';
import { api, asLearner, messageOf } from '@/app/_lib/client';
import { newRequestId } from '@/app/_lib/request-id';
import type { RatingOutcome } from '@/server/study/actions';
import type { Counts } from '@/server/study/queue';
import type { DealtCard, Hand } from '@/server/study/session';
import type { AppRouter } from '@/server/trpc/router';
import { discard, keep, keptDeeds, type Deed } from './outbox';

const RETRY_MS = 3000;

export interface SessionState {
  /** The latest from the server. */
  readonly hand: Hand | null;
  /** The first is on the screen. */
  readonly cards: readonly DealtCard[];
  readonly unsent: readonly Deed[];
  readonly isUndoing: boolean;
  readonly error: string | null;
  readonly news: string | null;
}

const NEWS: Record<RatingOutcome, string | null> = {
  recorded: null,
  leech:
    'You keep forgetting that card, so it is now a leech. Its lesson may help more than another review.',
  stale: 'That card had been rated already, perhaps in another tab. The first rating stands.',
};

export const COUNT_OF_QUEUE: Record<DealtCard['queue'], keyof Counts> = {
  new: 'new',
  'new-skill': 'new',
  learning: 'learning',
  review: 'due',
};

export class Session {
  private state: SessionState = {
    ...{ hand: null, cards: [], unsent: [] },
    ...{ isUndoing: false, error: null, news: null },
  };
  private readonly listeners = new Set<() => void>();
  private work: Promise<void> = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly tags: string[]) {}

  readonly snapshot = (): SessionState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Begins with whatever an earlier page left unsent. */
  start(): void {
    this.set({ unsent: keptDeeds() });
    this.refresh();
  }

  refresh(): void {
    this.afterDeeds(() => this.deal());
  }

  act(card: DealtCard, what: Deed['what']): void {
    const { cards, unsent } = this.state;
    if (card.id !== cards[0]?.id) return;
    const count = COUNT_OF_QUEUE[card.queue];
    const deed = { requestId: newRequestId(), madeAt: Date.now(), cardId: card.id, count, what };
    keep(deed);
    this.set({ cards: cards.slice(1), unsent: [...unsent, deed], news: null });
    this.afterDeeds(() => Promise.resolve());
  }

  /** The screen is cleared first, so that nothing is rated while the card is on its way back. */
  undo(): void {
    this.set({ cards: [], isUndoing: true, news: null });
    this.afterDeeds(async () => {
      const action = this.state.hand?.undoable?.action;
      if (action === undefined) return this.deal();
      const hand = await api.study.undo.mutate({ tags: this.tags, action });
      this.set({ hand, cards: hand.cards, news: 'Undone.' });
    });
  }

  allowExtraNew(extraNew: number): void {
    this.afterDeeds(async () => {
      this.receive(await api.study.allowExtraNew.mutate({ tags: this.tags, extraNew }));
    });
  }

  private afterDeeds(then: () => Promise<void>): void {
    clearTimeout(this.retry);
    const work = this.work.then(async () => {
      try {
        await this.sendAll();
        await then();
        this.set({ error: null });
      } catch (error) {
        this.set({ error: error instanceof Error ? messageOf(error) : String(error) });
        if (this.state.unsent.length > 0) this.retry = setTimeout(() => this.refresh(), RETRY_MS);
      }
      if (this.work === work) this.set({ isUndoing: false });
    });
    this.work = work;
  }

  private async sendAll(): Promise<void> {
    const [deed] = this.state.unsent;
    if (!deed) return;
    await asLearner(() => this.send(deed));
    await this.sendAll();
  }

  private async deal(): Promise<void> {
    this.receive(await asLearner(() => api.study.next.mutate(this.context())));
  }

  private async send(deed: Deed): Promise<void> {
    const { requestId, cardId, what } = deed;
    const request = { ...this.context(), requestId, cardId };
    let hand: Hand;
    try {
      if ('kind' in what) {
        hand = await api.study.setAside.mutate({ ...request, ...what });
      } else {
        const receipt = await api.study.rate.mutate({ ...request, ...what });
        this.set({ news: NEWS[receipt.outcome] ?? this.state.news });
        hand = receipt.hand;
      }
    } catch (error) {
      // The card has been deleted, or was somebody else's on a shared computer.
      if (!isTRPCClientError<AppRouter>(error) || error.data?.code !== 'NOT_FOUND') throw error;
      hand = await api.study.next.mutate(this.context());
    }
    discard(deed);
    this.set({ unsent: this.state.unsent.filter((other) => other.requestId !== requestId) });
    this.receive(hand);
  }

  private receive(hand: Hand): void {
    const { cards, unsent, isUndoing } = this.state;
    const waiting = hand.cards.filter(({ id }) => !unsent.some(({ cardId }) => cardId === id));
    const [shown] = cards;
    const others = waiting.filter(({ id }) => id !== shown?.id);
    const next = shown ? [waiting.find(({ id }) => id === shown.id) ?? shown, ...others] : others;
    this.set({ hand, cards: isUndoing && hand.undoable ? [] : next });
  }

  private context(): { tags: string[]; zone: string } {
    return { tags: this.tags, zone: Intl.DateTimeFormat().resolvedOptions().timeZone };
  }

  private set(changes: Partial<SessionState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}

/** The server's counts, less the cards that it has yet to hear of. */
export function countsLeft({ hand, unsent }: SessionState): Counts | undefined {
  if (!hand) return undefined;
  const counts = { ...hand.counts };
  for (const { count } of unsent) counts[count] = Math.max(0, counts[count] - 1);
  return counts;
}
