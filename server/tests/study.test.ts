import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { learnerOf } from '../learner';
import { cardOf } from '../study/card';
import { DAY_MS, MINUTE_MS } from '../study/day';
import { placeOf } from '../study/filing';
import { entryOf, WITH_UNDO } from '../study/log';
import { openStudy } from '../study/profile';
import { rebuild } from '../study/schedule';
import { nextHand } from '../study/session';
import { openSite, refusal, times, Visitor } from './support/site';
import { Student } from './support/student';

const site = await openSite();
const NOON = new Date('2026-06-01T12:00Z');
beforeEach(() => void (site.clock.now = NOON));

function wait(milliseconds: number) {
  site.clock.now = new Date(Number(site.clock.now) + milliseconds);
}

/** With `count` cards of their own under the tag that they review. */
async function student(count = 0, zone = 'UTC') {
  const self = new Student(await site.guest(), ['mine'], zone);
  const ids: string[] = [];
  for (let number = 1; number <= count; number++) ids.push(...(await self.write(`card ${number}`)));
  return Object.assign(self, { ids });
}

async function userIdOf({ visitor: { cookie } }: Student) {
  return (await site.auth.identify(new Headers({ cookie })))?.id ?? '';
}

/** Every schedule, and every place in a queue, is what the log alone gives. */
async function expectRebuildable(self: Student) {
  const rows = await site.db.card.findMany({
    where: { userId: await userIdOf(self) },
    include: { filings: true, log: { include: WITH_UNDO, orderBy: { id: 'asc' } } },
  });
  expect(rows.some(({ log }) => log.length > 0)).toBe(true);
  for (const row of rows) {
    const card = cardOf(row);
    expect(card.schedule).toEqual(rebuild(row.log.map(entryOf)));
    for (const filing of row.filings) expect(filing).toMatchObject(placeOf(card));
  }
}

describe('a rating', () => {
  test('does what its button said', async () => {
    const self = await student(1);
    const card = await self.next();
    expect(card.intervals.map(({ count, unit }) => `${count} ${unit}`)).toEqual([
      '1 minutes',
      '6 minutes',
      '10 minutes',
      '8 days',
    ]);
    const { hand } = await self.rate(card, 3);
    expect(hand.counts).toEqual({ new: 0, learning: 1, due: 0 });
    wait(10 * MINUTE_MS);
    const again = await self.next();
    expect(again.intervals[2]).toEqual({ count: 2, unit: 'days' });
    await self.rate(again, 3);
    expect((await self.card(card.id)).standing.dueDate).toBe('2026-06-03');
  });

  test('counts once, however it is repeated or raced', async () => {
    const self = await student(2);
    const [first, second] = (await self.hand()).cards;
    if (!first || !second) throw new Error('two cards were written');
    const requestId = randomUUID();
    const retries = await times(4, () => self.rate(first, 3, requestId));
    expect(retries.map(({ outcome }) => outcome)).toEqual(Array(4).fill('recorded'));
    const tabs = await times(4, () => self.rate(second, 3));
    expect(tabs.map(({ outcome }) => outcome).sort()).toEqual([
      'recorded',
      'stale',
      'stale',
      'stale',
    ]);
    for (const { id } of [first, second]) expect((await self.card(id)).history).toHaveLength(1);

    await self.undo();
    await self.undo();
    expect((await self.rate(first, 3, requestId)).hand.counts.new).toBe(2);
    expect((await self.rate(second, 3)).outcome).toBe('stale');
  });

  test('of another learner’s card, or an undo of their rating, changes nothing', async () => {
    const [owner, other] = [await student(1), await student()];
    const card = await owner.next();
    await expect(other.rate(card, 4)).rejects.toMatchObject(refusal('NOT_FOUND'));
    await expect(other.card(card.id)).rejects.toMatchObject(refusal('NOT_FOUND'));
    expect(await other.api.study.cramCard.query({ id: card.id })).toBeNull();
    expect(await other.command([card.id], { kind: 'suspend' })).toBe(0);
    expect(await other.api.cards.delete.mutate({ selection: { ids: [card.id] } })).toBe(0);
    const { hand } = await owner.rate(card, 4);
    await other.api.study.undo.mutate({ tags: [], action: hand.undoable?.action ?? '' });
    expect((await owner.card(card.id)).history).toMatchObject([{ rating: 4, isUndone: false }]);
  });

  test('that makes a leech says so', async () => {
    const self = await student(1);
    await self.choose({ leechLapses: 1, suspendLeeches: true });
    await self.rate(await self.next(), 4);
    wait(8 * DAY_MS);
    const { outcome, hand } = await self.rate(await self.next(), 1);
    expect([outcome, hand.cards]).toEqual(['leech', []]);
    expect(await self.find('is:leech is:suspended')).toHaveLength(1);
    await self.undo();
    expect(await self.find('is:leech')).toEqual([]);
  });
});

describe('the queue', () => {
  test('gives cards in learning, then those due, then new ones, then learns ahead', async () => {
    const self = await student(4);
    const [due, learning, ahead, unseen] = self.ids;
    await self.rate({ id: due ?? '', revision: 0 }, 4);
    wait(8 * DAY_MS);
    await self.rate({ id: learning ?? '', revision: 0 }, 1);
    await self.rate({ id: ahead ?? '', revision: 0 }, 3);
    wait(MINUTE_MS);
    const { cards, counts } = await self.hand();
    expect(cards.map(({ id }) => id)).toEqual([learning, due, unseen, ahead]);
    expect(counts).toEqual({ new: 1, learning: 2, due: 1 });
    expect(await self.api.study.tags.query()).toContainEqual({ tag: 'mine', cards: 4, counts });
  });

  test('says when a card in a long step comes back', async () => {
    const self = await student(1);
    await self.choose({ learningSteps: [60] });
    const { hand } = await self.rate(await self.next(), 1);
    expect(hand).toMatchObject({ cards: [], resumesInMs: 60 * MINUTE_MS });
  });

  test('keeps to the daily limits until 4 am, and an undo gives the allowance back', async () => {
    const self = await student(5, 'America/Los_Angeles');
    await self.choose({ newPerDay: 2, reviewsPerDay: 1 });
    await self.rate(await self.next(), 4);
    const { hand } = await self.rate(await self.next(), 4);
    expect(hand).toMatchObject({ cards: [], limited: ['new'] });
    const undone = await self.undo();
    expect(undone.cards.map(({ id }) => id)).toEqual([self.ids[1]]);
    await self.rate(await self.next(), 4);
    const more = await self.api.study.allowExtraNew.mutate({ tags: self.tags, extraNew: 1 });
    expect(more.counts.new).toBe(1);

    site.clock.now = new Date('2026-06-02T03:59-07:00');
    expect((await self.hand()).counts.new).toBe(1);
    wait(MINUTE_MS);
    expect((await self.hand()).counts.new).toBe(2);
    wait(7 * DAY_MS);
    expect(await self.hand()).toMatchObject({ counts: { due: 1 }, limited: ['review', 'new'] });
  });

  test('joins tags without counting a card twice, and finds a tag within another', async () => {
    const self = await student();
    await self.write('one', { tags: ['Lang::Rust', 'hard'] });
    await self.write('two', { tags: ['lang::java'] });
    await self.write('three', { tags: ['language'] });
    const count = async (...tags: string[]) => (await self.api.study.counts.query({ tags })).new;
    expect(await count('lang', 'hard')).toBe(2);
    expect(await count('LANG::rust')).toBe(1);
    expect(await count('my cards')).toBe(3);
  });

  test('leaves out what is buried until tomorrow, and what is suspended until further notice', async () => {
    const self = await student(2);
    const [buried = '', suspended = ''] = self.ids;
    await self.command([buried], { kind: 'bury' });
    await self.command([suspended], { kind: 'suspend' });
    expect((await self.hand()).cards).toEqual([]);
    wait(DAY_MS);
    expect((await self.hand()).cards.map(({ id }) => id)).toEqual([buried]);
    expect(await self.command(self.ids, { kind: 'unsuspend' })).toBe(1);
    expect((await self.hand()).counts.new).toBe(2);
  });

  test('buries the other gaps of a cloze, and an undo brings them back', async () => {
    const self = await student();
    const ids = await self.write('{{c1::Rust}} copies and {{c2::Java}} erases', { kind: 'cloze' });
    const { cards } = await self.hand();
    expect(cards.map(({ id }) => id)).toEqual(ids.slice(0, 1));
    expect((await self.rate(await self.next(), 4)).hand.cards).toEqual([]);
    expect((await self.undo()).counts.new).toBe(2);
    await expectRebuildable(self);
  });
});

test('cramming shows cards that are not due, and writes nothing', async () => {
  const self = await student(3);
  await self.rate(await self.next(), 4);
  await self.command(self.ids.slice(2), { kind: 'suspend' });
  const state = () => Promise.all([site.db.reviewLog.count(), self.hand()]);
  const before = await state();
  const deck = await self.api.study.cramDeck.query({ tags: self.tags });
  expect(deck.toSorted()).toEqual(self.ids.slice(0, 2).sort());
  for (const id of deck) {
    expect(await self.api.study.cramCard.query({ id })).toMatchObject({ kind: 'note' });
  }
  expect(await state()).toEqual(before);
});

describe('a skill card', () => {
  async function skilled() {
    const self = new Student(await site.guest(), ['skill cards']);
    const card = await self.next();
    const serve = async () =>
      (await self.api.study.serveSkill.mutate({ cardId: card.id })).attemptId;
    return { self, card, serve };
  }

  test('has a fresh variant at each review, and only the compiler rates it', async () => {
    const { self, card, serve } = await skilled();
    expect(card.content).toMatchObject({ kind: 'skill', level: 1 });
    await expect(self.rate(card, 4)).rejects.toMatchObject(refusal('BAD_REQUEST'));
    const first = await serve();
    expect(await serve()).toBe(first);

    await times(3, () => self.api.attempts.giveUp.mutate({ id: first, text: '' }));
    expect((await self.hand()).undoable).toBeNull();
    const second = await serve();
    const [before, after] = [await site.variantOf(first), await site.variantOf(second)];
    expect(after.seed).not.toBe(before.seed);
    await self.api.attempts.submit.mutate({ id: second, text: after.answer });
    const { history, standing } = await self.card(card.id);
    expect(history.map(({ rating }) => rating)).toEqual([3, 1]);
    expect(standing.phase).toBe('review');
    await expectRebuildable(self);
  });

  test('and the related cards are brought forward by a wrong answer, and not by a right one', async () => {
    const { self } = await skilled();
    const related = site.library.notes.filter(({ questions }) =>
      questions.includes('erasure-bridge'),
    );
    const known = await site.db.card.findFirstOrThrow({
      where: { userId: await userIdOf(self), subject: related[0]?.guid },
    });
    await self.rate(known, 4);
    wait(DAY_MS);
    self.tags = [];
    const before = await self.hand();

    const right = await self.visitor.practise('erasure-bridge', 2);
    await self.api.attempts.submit.mutate({
      id: right,
      text: (await site.variantOf(right)).answer,
    });
    expect(await self.hand()).toEqual(before);

    const wrong = await self.visitor.practise('erasure-bridge', 2);
    await self.api.attempts.giveUp.mutate({ id: wrong, text: '' });
    const { cards, counts } = await self.hand();
    expect([cards[0]?.id, counts.due]).toEqual([known.id, 1]);
    expect(cards.slice(1).map(({ id }) => id)).not.toContain(before.cards[0]?.id);
    self.tags = ['skill cards'];
    expect((await self.next()).content).toMatchObject({ tags: ['erasure'], level: 2 });
    expect(await self.api.attempts.get.query({ id: wrong })).toMatchObject({
      effects: { skillBroughtForward: true },
    });
    await expectRebuildable(self);
  });
});

test('a release that rewords, retags, drops and restores a card keeps its schedule', async () => {
  const self = new Student(await site.guest());
  const card = await self.next();
  await self.rate(card, 4);
  wait(8 * DAY_MS);
  const [note, ...others] = site.library.notes;
  if (!note) throw new Error('the library is empty');
  const learner = learnerOf(site, await userIdOf(self));
  const handUnder = async (fingerprint: string, notes: typeof others) =>
    nextHand(await openStudy({ ...learner, library: { fingerprint, notes } }), ['moved']);

  const reworded = { ...note, kind: 'basic' as const, front: 'Reworded', tags: ['moved'] };
  expect((await handUnder('dropped', others)).cards).toEqual([]);
  const [back] = (await handUnder('restored', [...others, reworded])).cards;
  expect(back).toMatchObject({
    id: card.id,
    queue: 'review',
    content: { question: expect.stringContaining('Reworded') },
  });
});

test('a guest’s reviews and cards join those of the account that they sign in to', async () => {
  const credentials = { name: '', email: `${randomUUID()}@example.test`, password: randomUUID() };
  const atHome = new Student(new Visitor(site.origin), ['erasure']);
  await atHome.visitor.auth('sign-up/email', credentials);
  const card = await atHome.next();
  await atHome.rate(card, 3);
  wait(10 * MINUTE_MS);

  const away = new Student(await site.guest(), ['erasure']);
  await away.rate(await away.next(), 3);
  await away.write('written as a guest', { tags: [] });
  await away.visitor.auth('sign-in/email', credentials);
  expect(await userIdOf(away)).toBe(await userIdOf(atHome));
  expect(await atHome.card(card.id)).toMatchObject({
    memory: { reps: 2 },
    standing: { dueInDays: 2 },
  });
  expect(await atHome.find('"as a guest"')).toHaveLength(1);
  await expectRebuildable(atHome);
});

test('a year of study, through two changes of the clocks', async () => {
  const self = await student(16, 'Europe/Berlin');
  await self.choose({ newPerDay: 3, reviewsPerDay: 6, spread: true });
  const promised = new Map<string, number>();
  let ratings = 0;
  let log = await site.db.reviewLog.findMany({ orderBy: { id: 'asc' } });

  for (let day = 0; day < 365; day++) {
    const isHoliday = day >= 40 && day < 70;
    if (isHoliday) continue;
    // On odd days at 23:55 UTC, which is after midnight in Berlin, and so still the same study day.
    site.clock.now = new Date(Date.UTC(2026, 0, 1 + day, day % 2 ? 23 : 9, 55));
    const done = { new: 0, 'new-skill': 0, learning: 0, review: 0 };
    let hand = await self.hand();
    for (let card; (card = hand.cards[0]);) {
      if (card.queue === 'review') expect(day).toBeGreaterThanOrEqual(promised.get(card.id) ?? NaN);
      const rating = ([3, 3, 4, 3, 1, 3, 2] as const)[ratings++ % 7] ?? 3;
      ({ hand } = await self.rate(card, rating));
      if (ratings % 29 === 0) {
        hand = await self.undo();
        continue;
      }
      const interval = card.intervals[rating - 1];
      promised.set(card.id, day + (interval?.unit === 'days' ? interval.count : 0));
      done[card.queue]++;
      wait(2 * MINUTE_MS);
    }
    expect(done.new).toBe(Math.min(3, Math.max(0, 16 - 3 * day)));
    expect(done.review).toBeLessThanOrEqual(6);
    const overdue = [...promised.values()].filter((due) => due <= day);
    if (done.review < 6) expect(overdue, `on day ${day}`).toEqual([]);
    if (day % 90 === 0) {
      const longer = await site.db.reviewLog.findMany({ orderBy: { id: 'asc' } });
      expect(longer.slice(0, log.length)).toEqual(log);
      log = longer;
    }
  }
  expect(ratings).toBeGreaterThan(100);
  await expectRebuildable(self);
});
