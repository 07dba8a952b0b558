import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { TAGS } from '@/content/tags';
import { LESSONS } from '@/content/teaching/outline';
import { storeNotes } from '../cards/store';
import { learnerOf } from '../learner';
import { DAY_MS, MINUTE_MS } from '../study/day';
import type { Rating } from '../study/events';
import { openSite, Visitor } from './support/site';
import { Student } from './support/student';

const site = await openSite();
const NOON = new Date('2026-06-01T12:00Z');
const TODAY = Math.floor(Number(NOON) / DAY_MS);
beforeEach(() => void (site.clock.now = NOON));

function goTo(daysFromNoon: number) {
  site.clock.now = new Date(Number(NOON) + daysFromNoon * DAY_MS);
}

async function student(zone = 'UTC') {
  const self = new Student(await site.guest(), ['mine'], zone);
  const viewer = await site.auth.identify(new Headers({ cookie: self.visitor.cookie }));
  const userId = viewer?.id ?? '';
  return Object.assign(self, {
    userId,
    overview: () => self.api.progress.overview.query(),
    nextStep: () => self.api.progress.nextStep.query(),

    async rateById(id = '', rating: Rating = 3) {
      await self.rate(await site.db.card.findUniqueOrThrow({ where: { id } }), rating);
    },

    /** A card in review, as an import would bring it. Days count from today. */
    async carry(tag: string, stability: number, last: number, due: number) {
      const guid = randomUUID();
      const days = { lastDay: TODAY + last, dueDay: TODAY + due };
      const memory = { stability, difficulty: 5, reps: 3, lapses: 0, ...days };
      await storeNotes(learnerOf(site, userId), [
        {
          note: { guid, kind: 'basic', format: 'html', front: guid, back: '', tags: [tag] },
          ...{ ordinals: [1], searchText: guid, modifiedAt: NOON },
          carried: [{ ordinal: 1, memory, suspended: false }],
        },
      ]);
      return (await site.db.card.findFirstOrThrow({ where: { userId, subject: guid } })).id;
    },

    /** A minute later than the one before. A score of `null` leaves it open. */
    async answered(level: number, score: number | null, misconception?: string) {
      site.clock.now = new Date(Number(site.clock.now) + MINUTE_MS);
      const status = score === 1 ? 'correct' : score ? 'partial' : 'wrong';
      const variant = { type: 'mono-instances', level, seed: 1, generatorVersion: 1, body: '' };
      const { id } = await site.db.attempt.create({
        data: {
          id: randomUUID(),
          user: { connect: { id: userId } },
          variant: { create: variant },
          ...(score !== null && { answeredAt: site.clock.now, status, score, misconception }),
        },
      });
      return id;
    },
  });
}

test('a visitor is sent to the first lesson, and a new learner has nothing to show', async () => {
  const first = { kind: 'lesson', id: 'foundations', isFirst: true };
  const users = await site.db.user.count();
  expect(await new Visitor(site.origin).api.progress.nextStep.query()).toMatchObject(first);
  expect(await site.db.user.count()).toBe(users);

  const self = await student();
  const { mastery, calendar, forecast, retention, misconceptions } = await self.overview();
  expect(await self.nextStep()).toMatchObject(first);
  expect(mastery.syllabus.map(({ tag, mastery }) => [tag, mastery])).toEqual(
    Object.keys(TAGS).map((tag) => [tag, 0]),
  );
  expect([calendar.streak, forecast.overdue, retention.lastMonth.tested]).toEqual([0, 0, 0]);
  expect([...mastery.own, ...misconceptions]).toEqual([]);
});

test('a tag’s mastery is the mean of recall times maturity', async () => {
  const self = await student();
  // By the definition of stability, recall is 90% after that many days.
  await self.carry('mine::old', 42, -42, 0);
  await self.carry('mine::old', 7, -7, 0);
  await self.carry('mine', 21, 0, 21);
  await self.command([await self.carry('mine', 100, 0, 100)], { kind: 'suspend' });
  await self.write('unseen');
  await self.rateById((await self.write('just rated', { tags: ['fresh'] }))[0], 3);

  const { own } = (await self.overview()).mastery;
  const of = (name: string) => own.find(({ tag }) => tag === name);
  expect(of('mine')?.stages).toEqual({ mature: 2, young: 1, learning: 0, new: 1, suspended: 1 });
  expect(of('mine')?.mastery).toBeCloseTo((0.9 + 0.9 / 3 + 1 + 0) / 4, 5);
  expect(of('mine::old')?.mastery).toBeCloseTo((0.9 + 0.9 / 3) / 2, 5);
  // FSRS-6 gives a first Good a stability of 2.3065 days.
  expect(of('fresh')).toMatchObject({ stages: { learning: 1 } });
  expect(of('fresh')?.mastery).toBeCloseTo(2.3065 / 21, 5);
});

test('a skill’s mastery is its last five answers', async () => {
  const self = await student();
  for (const score of [1, 1, 0, 0.5, 1, 0, 1, null]) await self.answered(1, score);
  await self.answered(2, 1);
  await (await student()).answered(3, 1);

  const skills = (await self.overview()).skills.filter(({ type }) => type === 'mono-instances');
  expect(skills).toMatchObject([
    { level: 1, answered: 7, correct: 4, mastery: 2.5 / 5, card: { phase: 'new' } },
    { level: 2, answered: 1, correct: 1, mastery: 1 / 5 },
    { level: 3, answered: 0, correct: 0, mastery: 0 },
  ]);
});

test('the calendar counts standing ratings by study day, and streaks of them', async () => {
  const self = await student('America/New_York');
  const [card] = await self.write('card');
  const rateAt = async (instant: string) => {
    site.clock.now = new Date(instant);
    await self.rateById(card);
  };
  for (const day of ['01', '02', '03']) await rateAt(`2025-01-${day}T12:00-05:00`);
  await rateAt('2026-05-29T12:00-04:00');
  await self.undo();
  await rateAt('2026-05-30T23:00-04:00');
  await rateAt('2026-05-31T03:59-04:00');
  await rateAt('2026-05-31T04:00-04:00');

  goTo(0);
  const { days, ...streaks } = (await self.overview()).calendar;
  expect([days[0]?.date, days.at(-1)?.date]).toEqual(['2025-06-02', '2026-06-01']);
  expect(days.filter(({ reviews }) => reviews > 0)).toEqual([
    { date: '2026-05-30', reviews: 2, milliseconds: 8000 },
    { date: '2026-05-31', reviews: 1, milliseconds: 4000 },
  ]);
  expect(streaks).toEqual({ streak: 2, longestStreak: 3 });
  goTo(1);
  expect((await self.overview()).calendar.streak).toBe(0);
});

test('retention counts a day’s first standing rating of a card in review', async () => {
  const self = await student();
  await self.choose({ retention: 0.85 });
  const inReview = () => self.carry('mine', 10, -50, -40);
  const rateAll = async (id: string | undefined, ...ratings: Rating[]) => {
    for (const rating of ratings) await self.rateById(id, rating);
  };
  goTo(-30);
  await rateAll(await inReview(), 3);
  goTo(-7);
  await rateAll(await inReview(), 1);
  goTo(0);
  await rateAll(await inReview(), 2, 1);
  await rateAll(await inReview(), 1, 3, 3);
  await rateAll((await self.write('new'))[0], 4, 3);
  const mistyped = await inReview();
  await rateAll(mistyped, 1);
  await self.undo();
  await rateAll(mistyped, 4);

  const { desired, lastMonth, weeks } = (await self.overview()).retention;
  expect(desired).toBe(0.85);
  expect(lastMonth).toEqual({ from: '2026-05-03', to: '2026-06-01', tested: 4, recalled: 2 });
  expect(weeks.filter(({ tested }) => tested > 0)).toEqual([
    { from: '2026-04-28', to: '2026-05-04', tested: 1, recalled: 1 },
    { from: '2026-05-19', to: '2026-05-25', tested: 1, recalled: 0 },
    { from: '2026-05-26', to: '2026-06-01', tested: 3, recalled: 2 },
  ]);
});

test('the forecast puts each card on the day on which it can next be shown', async () => {
  const self = await student();
  const dueIn = (days: number) => self.carry('mine', 10, -10, days);
  for (const days of [-9, -1, 0, 3, 3, 29, 30]) await dueIn(days);
  await self.command([await dueIn(-2), await dueIn(5)], { kind: 'bury' });
  await self.command([await dueIn(3)], { kind: 'suspend' });
  await self.api.cards.delete.mutate({ selection: { ids: [await dueIn(3)] } });
  await self.write('unseen');
  await self.rateById((await self.write('back in a minute'))[0], 1);
  await self.choose({ learningSteps: [720] });
  goTo(10 / 24);
  await self.rateById((await self.write('back at ten tomorrow'))[0], 1);

  const { overdue, days } = (await self.overview()).forecast;
  expect(overdue).toBe(2);
  expect(days.filter(({ due }) => due > 0)).toEqual([
    { date: '2026-06-01', due: 2 },
    { date: '2026-06-02', due: 2 },
    { date: '2026-06-04', due: 2 },
    { date: '2026-06-06', due: 1 },
    { date: '2026-06-30', due: 1 },
  ]);
});

test('a misconception recurs at two answers, and is settled by two right ones', async () => {
  const self = await student();
  await self.answered(1, 0, 'unreachable-compiled');
  for (let time = 0; time < 2; time++) await self.answered(1, 0, 'since-withdrawn');
  for (let time = 0; time < 3; time++) await self.answered(1, 0, 'direct-calls-only');
  await self.answered(1, 0, 'instance-per-call');
  const attemptId = await self.answered(2, 0, 'instance-per-call');
  await self.answered(1, 1);
  await self.answered(3, 1);

  const [open, settled, ...others] = (await self.overview()).misconceptions;
  expect(open).toMatchObject({ id: 'instance-per-call', times: 2, isSettled: false });
  expect(open?.last).toEqual({ attemptId, date: '2026-06-01', type: 'mono-instances', level: 2 });
  expect(open?.lesson).toMatch(/^monomorphization#/);
  expect(settled).toMatchObject({ id: 'direct-calls-only', times: 3, isSettled: true });
  expect(others).toEqual([]);
});

test('the next step is the most urgent thing that is left', async () => {
  const self = await student();
  const read = (lessons: readonly { id: string }[]) =>
    site.db.lessonRead.createMany({
      data: lessons.map(({ id }) => ({ userId: self.userId, lesson: id, readAt: NOON })),
    });
  const allowNew = (newPerDay: number) => self.choose({ newPerDay, newSkillsPerDay: 0 });
  const due = await self.carry('mine', 10, -10, 0);
  const { quizId } = await self.visitor.startQuiz();
  for (let time = 0; time < 3; time++) await self.answered(2, 0, 'instance-per-call');
  await read(LESSONS.slice(0, 1));
  await allowNew(2);

  expect(await self.nextStep()).toEqual({ kind: 'review', cards: 1 });
  await self.rateById(due);
  expect(await self.nextStep()).toMatchObject({ kind: 'finish-quiz', quiz: { id: quizId } });
  await site.db.attempt.deleteMany({ where: { quizId } });
  await site.db.quiz.delete({ where: { id: quizId } });
  expect(await self.nextStep()).toMatchObject({ misconception: { id: 'instance-per-call' } });
  for (let time = 0; time < 2; time++) await self.answered(2, 1);
  expect(await self.nextStep()).toEqual({ kind: 'new-cards', cards: 2, tags: ['polymorphism'] });
  await allowNew(0);
  expect(await self.nextStep()).toMatchObject({ kind: 'lesson', id: 'monomorphization' });
  await read(LESSONS.slice(1));
  await allowNew(2);
  expect(await self.nextStep()).toMatchObject({ kind: 'weak-skill', skill: { level: 2 } });
  await self.answered(2, 1);
  expect(await self.nextStep()).toEqual({ kind: 'new-cards', cards: 2, tags: [] });
  await allowNew(0);
  expect(await self.nextStep()).toEqual({ kind: 'new-quiz' });
});
