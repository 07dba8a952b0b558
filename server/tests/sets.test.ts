import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { formatInstant, instantOf } from '../courses/dates';
import type { Draw } from '../sets/draw';
import { generateWaitingSets } from '../sets/generate';
import { Lease, LEASE_MS } from '../sets/lease';
import { fillSlots } from '../sets/slots';
import { DURING, EXAM, HOMEWORK, openClassroom, questions } from './support/classroom';
import { openSite, times } from './support/site';

const site = await openSite();
beforeEach(() => void (site.clock.now = DURING));

describe('the builder', () => {
  test('spreads a tag over its types, and moves, rerolls and removes questions', async () => {
    const { instructor, draft } = await openClassroom(site);
    const { sets } = instructor.api;
    const setId = await draft(EXAM, [questions('erasure-boxing')]);
    const drill = { kind: 'topic', id: 'erasure', level: 2 } as const;
    const order = { setId, requestId: randomUUID(), drill, count: 4, points: 1.15 };
    await times(2, () => sets.addItems.mutate(order));
    const { items, points } = await sets.get.query({ setId });
    expect([new Set(items.map(({ title }) => title)).size, items.length, points]).toEqual([
      5, 5, 6.6,
    ]);

    const [first = '', second = '', third] = items.map(({ id }) => id);
    const before = await sets.sample.query({ setId, itemId: first });
    await sets.reroll.mutate({ setId, itemId: first });
    expect((await sets.sample.query({ setId, itemId: first })).id).not.toBe(before.id);
    await sets.adjustItem.mutate({ setId, itemId: first, position: 3 });
    await sets.removeItem.mutate({ setId, itemId: second });
    const after = (await sets.get.query({ setId })).items;
    expect(after.map(({ position }) => position)).toEqual([1, 2, 3, 4]);
    expect(after.slice(0, 2).map(({ id }) => id)).toEqual([third, first]);
  });

  test('copies a set as a draft, which outlives its original', async () => {
    const { instructor, courseId, draft } = await openClassroom(site);
    const { sets } = instructor.api;
    const setId = await draft(HOMEWORK);
    const copy = await sets.copy.mutate({ setId, courseId, requestId: randomUUID() });
    const original = await sets.get.query({ setId });
    const { source } = await sets.sample.query({ setId, itemId: original.items[0]?.id ?? '' });
    await sets.delete.mutate({ setId });

    const { phase, schedule, items } = await sets.get.query({ setId: copy });
    expect(phase).toBe('draft');
    expect(schedule).toMatchObject({
      tries: 2,
      opensAt: '2026-06-02T12:00',
      dueAt: '2026-06-09T12:00',
    });
    expect(await sets.sample.query({ setId: copy, itemId: items[0]?.id ?? '' })).toMatchObject({
      source,
    });
  });
});

describe('publishing', () => {
  test('gives each learner programs of their own but for a pinned one, on any number of servers', async () => {
    const { instructor, enrol, draft, responsesOf } = await openClassroom(site);
    const { sets } = instructor.api;
    const learners = await times(6, () => enrol('learner'));
    const setId = await draft(EXAM, [questions('erasure-bridge', 3)]);
    const itemId = (await sets.get.query({ setId })).items[0]?.id ?? '';
    await sets.adjustItem.mutate({ setId, itemId, pinned: true });
    await sets.publish.mutate({ setId });
    expect(await sets.generation.query({ setId })).toMatchObject({ made: 0, wanted: 18 });
    await Promise.all([
      generateWaitingSets(site),
      generateWaitingSets(site),
      learners[5]?.api.papers.start.mutate({ setId }),
    ]);
    expect(await sets.generation.query({ setId })).toEqual({
      made: 18,
      wanted: 18,
      repeated: 0,
      error: null,
    });

    const papers = await Promise.all(learners.map((learner) => responsesOf(setId, learner)));
    const programs = papers.map((paper) => paper.map(({ variant }) => variant.source));
    const { source } = await sets.sample.query({ setId, itemId });
    expect(programs.map(([pinned]) => pinned)).toEqual(Array(6).fill(source));
    expect(new Set(programs.flatMap((paper) => paper.slice(1))).size).toBe(12);
    await expect(sets.reroll.mutate({ setId, itemId })).rejects.toThrow('its questions are fixed');
    await expect(sets.withdraw.mutate({ setId })).rejects.toThrow('Someone has started');
  });

  test('draws again for a program that is taken, and owns up when there are no more', async () => {
    const { instructor, enrol, draft, publish } = await openClassroom(site);
    await times(3, () => enrol('learner'));
    const setId = await publish(await draft(EXAM, [questions('erasure-boxing')]));
    const served = await site.db.response.findMany({
      where: { item: { setId } },
      include: { item: true },
    });
    await site.db.response.deleteMany({ where: { item: { setId } } });

    const seeds = [1, 1, 1, 2];
    const fromFewSeeds = (draws: Draw[]) =>
      site.compute.runInBackground(
        'drawVariants',
        draws.map((draw) => ({ ...draw, seed: seeds.shift() ?? 1 })),
      );
    await fillSlots(site.db, setId, served, fromFewSeeds);
    expect(await instructor.api.sets.generation.query({ setId })).toMatchObject({
      made: 3,
      repeated: 1,
    });
  });

  test('is taken up again when the server that was at it has died', async () => {
    const { instructor, enrol, draft } = await openClassroom(site);
    await enrol('learner');
    const setId = await draft(EXAM);
    await instructor.api.sets.publish.mutate({ setId });
    const generatingUntil = new Date(Number(DURING) + 30_000);
    await site.db.problemSet.update({
      where: { id: setId },
      data: { needsVariants: false, generatingUntil },
    });
    const made = async () => {
      await generateWaitingSets(site);
      return (await instructor.api.sets.generation.query({ setId })).made;
    };
    expect(await made()).toBe(0);
    site.clock.now = new Date(Number(generatingUntil) + 1);
    expect(await made()).toBe(2);
  });

  test('is tried again after a failure, of which the instructor is told', async () => {
    const { instructor, enrol, draft } = await openClassroom(site);
    await enrol('learner');
    const setId = await draft(EXAM);
    await instructor.api.sets.publish.mutate({ setId });
    const progress = () => instructor.api.sets.generation.query({ setId });

    const runInBackground = () => Promise.reject(new Error('the worker was killed'));
    await generateWaitingSets({ ...site, compute: { ...site.compute, runInBackground } });
    await generateWaitingSets(site);
    expect(await progress()).toMatchObject({ made: 0, error: expect.stringContaining('trying') });
    site.clock.now = new Date(Number(DURING) + LEASE_MS + 1);
    await generateWaitingSets(site);
    expect(await progress()).toMatchObject({ made: 2, error: null });
  });

  test('is left alone by a server that stalled until its lease was taken', async () => {
    const { instructor, draft } = await openClassroom(site);
    const setId = await draft(EXAM);
    await instructor.api.sets.publish.mutate({ setId });
    const [stalled, ...others] = (await times(4, () => Lease.take(site))).filter(Boolean);
    expect([stalled?.setId, others]).toEqual([setId, []]);

    site.clock.now = new Date(Number(DURING) + LEASE_MS + 1);
    const successor = await Lease.take(site);
    expect(successor?.setId).toBe(setId);
    await stalled?.hold((isLost) => expect.poll(isLost, { timeout: 60_000 }).toBe(true));
    await stalled?.release({ needsVariants: true });
    expect(await Lease.take(site)).toBeNull();
    await successor?.release({});
  });

  test('can be withdrawn before anyone starts, which hides the set and leaves no variant behind', async () => {
    const { instructor, courseId, enrol, draft, publish } = await openClassroom(site);
    const learner = await enrol('learner');
    const setId = await draft(EXAM);
    const variants = await site.db.variant.count();
    await publish(setId);
    await instructor.api.sets.withdraw.mutate({ setId });
    expect(await site.db.variant.count()).toBe(variants);
    expect((await learner.api.sets.list.query({ courseId })).sets).toEqual([]);
    await expect(learner.api.papers.start.mutate({ setId })).rejects.toThrow('no such problem set');
  });
});

describe('a date', () => {
  test('is an instant that is shown with its zone, on both sides of daylight saving', () => {
    const typed = ['2026-03-29T01:30', '2026-03-29T03:30'].map((text) =>
      instantOf(text, 'Europe/Berlin'),
    );
    expect(typed).toEqual([new Date('2026-03-29T00:30Z'), new Date('2026-03-29T01:30Z')]);
    expect(typed.map((instant) => formatInstant(instant, 'Europe/Berlin'))).toEqual([
      'Sun 29 Mar 2026, 01:30 (Europe/Berlin, UTC+1)',
      'Sun 29 Mar 2026, 03:30 (Europe/Berlin, UTC+2)',
    ]);
  });

  test.each([
    [{ opensAt: '2026-03-29T02:30' }, 'The opening time does not exist in Europe/Berlin'],
    [{ dueAt: '2026-10-25T02:30' }, 'The closing time happens twice in Europe/Berlin'],
    [{ dueAt: '2026-06-31T09:00' }, 'The closing time is not a date and time'],
    [{ dueAt: '2026-06-01T09:00' }, 'must come after the opening time'],
  ])('%o is refused', async (dates, message) => {
    const { draft } = await openClassroom(site);
    await expect(draft({ ...EXAM, ...dates })).rejects.toThrow(message);
  });
});
