import { randomUUID } from 'node:crypto';
import type { Draft } from '../../cards/edit';
import type { State } from '../../cards/states';
import type { Command } from '../../study/actions';
import type { Rating } from '../../study/events';
import { DEFAULT_OPTIONS, type Options } from '../../study/options';
import type { Visitor } from './site';

/** Someone who reviews the cards of some tags, through the API. */
export class Student {
  constructor(
    readonly visitor: Visitor,
    public tags: string[] = [],
    public zone = 'UTC',
  ) {}

  get api() {
    return this.visitor.api;
  }

  hand() {
    return this.api.study.next.mutate({ tags: this.tags, zone: this.zone });
  }

  async next() {
    const [card] = (await this.hand()).cards;
    if (!card) throw new Error('no card is waiting');
    return card;
  }

  rate(card: { id: string; revision: number }, rating: Rating, requestId: string = randomUUID()) {
    const { tags, zone } = this;
    const { id: cardId, revision } = card;
    return this.api.study.rate.mutate({
      tags,
      zone,
      requestId,
      cardId,
      revision,
      rating,
      milliseconds: 4000,
    });
  }

  async undo() {
    const action = (await this.hand()).undoable?.action ?? 'nothing';
    return this.api.study.undo.mutate({ tags: this.tags, action });
  }

  command(ids: string[], command: Command) {
    return this.api.cards.command.mutate({ requestId: randomUUID(), selection: { ids }, command });
  }

  choose(options: Partial<Options>) {
    return this.api.study.saveOptions.mutate({ ...DEFAULT_OPTIONS, ...options });
  }

  /** Resolves to the ids of the note's cards. */
  async write(front: string, more: Partial<Draft> = {}) {
    const draft = {
      kind: 'basic',
      format: 'markdown',
      front,
      back: 'back',
      tags: this.tags,
      ...more,
    } as const;
    return (await this.api.cards.add.mutate({ requestId: randomUUID(), draft })).cardIds;
  }

  async find(text: string, state: State | null = null) {
    const search = { text, tag: null, state };
    return (await this.api.cards.browse.query({ search, sort: 'position', page: 1 })).cards;
  }

  card(id = '') {
    return this.api.cards.get.query({ id });
  }
}
