import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { closeExpiredPapers } from '../papers/close';
import { GRACE_MS } from '../papers/deadlines';
import type { Schedule } from '../sets/schedule';
import { DURING, EXAM, HOMEWORK, openClassroom } from './support/classroom';
import { openSite, refusal, times } from './support/site';

const site = await openSite();
beforeEach(() => void (site.clock.now = DURING));

/** On the course's clock. */
function at(time: string, milliseconds = 0) {
  const date = time.includes('T') ? time : `2026-06-01T${time}`;
  site.clock.now = new Date(Date.parse(`${date}+02:00`) + milliseconds);
}

/** A published set of two questions of two points, and one learner who has not started it. */
async function setFor(schedule: Schedule, pinsFirst = false) {
  const room = await openClassroom(site);
  const { sets } = room.instructor.api;
  const learner = await room.enrol('learner');
  const setId = await room.draft(schedule);
  const itemId = (await sets.get.query({ setId })).items[0]?.id ?? '';
  await sets.adjustItem.mutate({ setId, itemId, pinned: pinsFirst });
  await room.publish(setId);
  const [first, second] = await room.responsesOf(setId, learner);
  if (!first || !second) throw new Error('the paper lacks a question');
  return {
    ...{ ...room, sets, setId, learner, first, second },
    api: learner.api,
    start: (who = learner) => who.api.papers.start.mutate({ setId }),
    paper: (who = learner) => who.api.papers.get.query({ setId }),
    minutesLeft: async (who = learner) =>
      Number((await who.api.papers.clock.query({ setId })).msLeft) / 60_000,
    release: () => sets.release.mutate({ setId, when: 'now' }),
  };
}

describe('an exam', () => {
  test('sends no prompt before the start, and no key, seed, mark or run before the release', async () => {
    const { api, learner, courseId, setId, first, start, paper, type, release } =
      await setFor(EXAM);
    const { id, variant } = first;
    const sent = () => learner.received.join('\n');
    const askForEverything = () =>
      Promise.allSettled([
        paper(),
        api.sets.list.query({ courseId }),
        api.responses.get.query({ id }),
        api.responses.run.mutate({ id }),
        api.responses.assembly.query({ id, symbol: 0 }),
        api.responses.submit.mutate({ id, revision: 1 }),
        api.papers.tryAgain.mutate({ setId, id }),
        api.attempts.get.query({ id }),
        api.history.questions.query({ page: 1 }),
      ]);
    const program = JSON.stringify(variant.source);

    at('08:59');
    await expect(start()).rejects.toThrow('It has not opened yet.');
    await askForEverything();
    at('09:00');
    await askForEverything();
    await expect(type(learner, id, '1')).rejects.toMatchObject(refusal('NOT_FOUND'));
    expect(sent()).not.toContain(program);

    await start();
    await type(learner, id, variant.answer);
    await askForEverything();
    expect(sent()).toContain(program);
    await api.papers.handIn.mutate({ setId });
    await askForEverything();
    const secrets = /"(rightAnswer|explanation|score|feedback|stdout|points)":[^n]|"correct"/;
    expect(sent()).not.toMatch(secrets);

    await release();
    await askForEverything();
    expect(sent()).toMatch(secrets);
    expect(sent()).not.toContain(String(variant.seed));
    expect(await paper()).toMatchObject({ stage: 'marked', points: 2, outOf: 4 });
  });

  test('keeps one learner’s questions from another, and from one who is still sitting it after the release', async () => {
    const { api, enrol, first, start, paper, type, release } = await setFor(EXAM);
    await start();
    const other = await enrol('learner');
    await start(other);
    await release();
    await expect(other.api.responses.get.query({ id: first.id })).rejects.toMatchObject(
      refusal('NOT_FOUND'),
    );
    await expect(type(other, first.id, '1')).rejects.toMatchObject(refusal('NOT_FOUND'));
    expect((await paper()).stage).toBe('sitting');
    expect((await api.responses.get.query({ id: first.id })).state).toBe('open');
  });

  test('closes practice to its learner while it lasts', async () => {
    const { api, learner, setId, start } = await setFor(EXAM);
    const id = await learner.practise();
    await start();
    const tries = [
      learner.practise(),
      learner.startQuiz(),
      api.attempts.giveUp.mutate({ id, text: '' }),
      api.attempts.get.query({ id }),
      api.study.serveSkill.mutate({ cardId: 'any' }),
    ];
    expect(await Promise.allSettled(tries)).toMatchObject(
      Array(5).fill({ reason: refusal('PRECONDITION_FAILED') }),
    );
    await api.papers.handIn.mutate({ setId });
    expect((await api.attempts.get.query({ id })).state).toBe('open');
  });

  test('takes a save in flight, then grades the drafts though the tab is gone', async () => {
    const { learner, setId, first, second, start, type, responsesOf } = await setFor(EXAM);
    await times(3, () => start());
    await type(learner, second.id, 'no idea');
    at('10:30', GRACE_MS);
    await closeExpiredPapers(site);
    expect((await type(learner, first.id, first.variant.answer)).outcome).toBe('saved');
    at('10:30', GRACE_MS + 1);
    expect((await type(learner, first.id, '99')).outcome).toBe('closed');
    await Promise.all([closeExpiredPapers(site), closeExpiredPapers(site)]);
    expect((await responsesOf(setId, learner)).map(({ status }) => status)).toEqual([
      'correct',
      'unreadable',
    ]);
  });

  test('ends with its window, which extra time and an extension move', async () => {
    const { sets, setId, learner, enrol, start, paper, minutesLeft } = await setFor(EXAM);
    const allow = (
      { memberId }: typeof learner,
      extraMinutes: number,
      extendedDueAt: string | null = null,
    ) => sets.allow.mutate({ setId, memberId, extraMinutes, extendedDueAt });
    at('11:40');
    await start();
    expect(await minutesLeft()).toBe(20);
    at('12:05');
    expect((await paper()).stage).toBe('handed-in');
    expect(await allow(learner, 15)).toEqual({ isClosed: false });
    expect(await minutesLeft()).toBe(10);

    const absent = await enrol('learner');
    await expect(start(absent)).rejects.toThrow('It has closed.');
    await allow(absent, 30, '2026-06-02T12:00');
    await start(absent);
    expect(await minutesLeft(absent)).toBe(90);
  });

  test('after an outage opens again for those whom it cut short, and for nobody else', async () => {
    const {
      sets,
      setId,
      learner: cutShort,
      first,
      enrol,
      start,
      paper,
      minutesLeft,
      type,
      release,
    } = await setFor(EXAM);
    const [finished, handedIn, running, waiting] = await times(4, () => enrol('learner'));
    at('09:00');
    await start(finished);
    at('09:30');
    await start();
    await type(cutShort, first.id, '99');
    await start(handedIn);
    await handedIn?.api.papers.handIn.mutate({ setId });
    at('10:00');
    await start(running);
    at('10:40');
    await closeExpiredPapers(site);

    const outage = {
      setId,
      began: '2026-06-01T10:15',
      minutes: 15,
      closesAt: (await sets.get.query({ setId })).closesAt,
    };
    expect(await sets.extendAfterOutage.mutate(outage)).toEqual({ extended: 2, reopened: 1 });
    await expect(sets.extendAfterOutage.mutate(outage)).rejects.toThrow('has just been extended');
    expect([await minutesLeft(), await minutesLeft(running)]).toEqual([15, 35]);
    expect([(await paper(finished)).stage, (await paper(handedIn)).stage]).toEqual([
      'handed-in',
      'handed-in',
    ]);
    expect(await paper()).toMatchObject({ questions: [{ draft: { answer: '99' } }, {}] });
    await type(cutShort, first.id, first.variant.answer);

    at('12:10');
    expect((await paper(waiting)).stage).toBe('ready');
    await closeExpiredPapers(site);
    await release();
    expect(await paper()).toMatchObject({ points: 2 });
    const late = { setId, memberId: cutShort.memberId, extraMinutes: 600, extendedDueAt: null };
    expect(await sets.allow.mutate(late)).toEqual({ isClosed: true });
  });

  test('measures its limit in real minutes on the night when the clocks go back', async () => {
    const { start, minutesLeft } = await setFor({
      ...EXAM,
      opensAt: '2026-10-25T01:00',
      dueAt: '2026-10-25T04:00',
      limitMinutes: null,
    });
    at('2026-10-25T01:00');
    await start();
    expect(await minutesLeft()).toBe(240);
  });
});

test('a draft is never overwritten by a late retry or by a second tab', async () => {
  const { api, first, start } = await setFor(EXAM);
  await start();
  const [tab, otherTab] = [randomUUID(), randomUUID()];
  const save = (writer: string, base: number, revision: number) =>
    api.responses.save.mutate({
      id: first.id,
      writer,
      base,
      revision,
      answer: `r${revision}`,
      form: '',
      seconds: 1,
    });

  await save(tab, 0, 1);
  // The acknowledgement was lost, so the base is still 0.
  expect(await save(tab, 0, 3)).toEqual({ outcome: 'saved' });
  expect(await save(tab, 0, 2)).toEqual({ outcome: 'saved' });
  expect(await save(otherTab, 0, 9)).toMatchObject({
    outcome: 'conflict',
    stored: { answer: 'r3', revision: 3 },
  });
  const race = await Promise.all([save(otherTab, 3, 10), save(randomUUID(), 3, 11)]);
  expect(race.map(({ outcome }) => outcome).sort()).toEqual(['conflict', 'saved']);
  expect((await save(tab, 3, 12)).outcome).toBe('conflict');
});

describe('homework', () => {
  async function homework(rules: { scoring?: 'best' | 'last' } = {}, pinsFirst = false) {
    const set = await setFor({ ...HOMEWORK, ...rules }, pinsFirst);
    const { api, learner, setId, type, responsesOf } = set;
    await set.start();
    return {
      ...set,
      async submit(id: string, answer: string) {
        const { revision } = await type(learner, id, answer);
        return api.responses.submit.mutate({ id, revision });
      },
      async tryAgain(id: string) {
        await times(2, () => api.papers.tryAgain.mutate({ setId, id }));
        const [, again, ...rest] = await responsesOf(setId, learner);
        if (again?.try !== 2 || rest.length !== 1) throw new Error('one further try was wanted');
        return again;
      },
    };
  }

  test.each([
    ['best', 2],
    ['last', 0],
  ] as const)(
    'has a new program for each attempt, of which the %s counts',
    async (scoring, points) => {
      const { api, setId, first, submit, tryAgain, paper } = await homework({ scoring });
      await expect(tryAgain(first.id)).rejects.toThrow('Submit this attempt first.');
      expect((await submit(first.id, 'no idea')).outcome).toBe('unreadable');
      await submit(first.id, first.variant.answer);
      expect(await api.responses.get.query({ id: first.id })).toMatchObject({
        state: 'graded',
        status: 'correct',
      });
      const again = await tryAgain(first.id);
      expect(again.variant.source).not.toBe(first.variant.source);
      expect(await paper()).toMatchObject({ points: 2 });
      await submit(again.id, '99 boxings, 99 unboxings');
      expect(await paper()).toMatchObject({ points });
      await expect(api.papers.tryAgain.mutate({ setId, id: again.id })).rejects.toThrow(
        'all your attempts',
      );
    },
  );

  test('loses the penalty when it is late, until an extension covers it', async () => {
    const { sets, setId, learner, first, second, submit, type, paper } = await homework();
    at('2026-06-08T09:00');
    await submit(first.id, first.variant.answer);
    at('2026-06-08T09:01');
    await type(learner, second.id, second.variant.answer);
    at('2026-06-10T09:01');
    expect(await paper()).toMatchObject({ stage: 'marked', points: 3.5 });
    await sets.allow.mutate({
      setId,
      memberId: learner.memberId,
      extraMinutes: 0,
      extendedDueAt: '2026-06-09T09:00',
    });
    expect(await paper()).toMatchObject({ stage: 'working', points: 4 });
  });

  test('holds back the key of a pinned question, and of one that an extension could open again', async () => {
    const { api, learner, first, second, submit, tryAgain, paper, release } = await homework(
      {},
      true,
    );
    await submit(first.id, '99 boxings, 99 unboxings');
    expect((await tryAgain(first.id)).variantId).not.toBe(first.variantId);
    at('2026-06-11T09:00');
    await paper();
    const states = async () =>
      (
        await times(2, (index) => api.responses.get.query({ id: index ? second.id : first.id }))
      ).map(({ state }) => state);
    expect(await states()).toEqual(['withheld', 'withheld']);
    await expect(api.responses.run.mutate({ id: first.id })).rejects.toMatchObject(
      refusal('FORBIDDEN'),
    );
    expect(learner.received.join()).not.toContain('rightAnswer');
    await release();
    expect(await states()).toEqual(['graded', 'graded']);
  });
});
