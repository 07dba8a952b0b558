import { parse } from 'csv-parse/sync';
import { beforeEach, describe, expect, test } from 'vitest';
import { generateVariant, questionTypes, solveAgain } from '@/content';
import { loadCompiler } from '@specimen/compiler';
import { statisticsOf } from '../gradebook/statistics';
import { DURING, EXAM, openClassroom } from './support/classroom';
import { openSite, refusal } from './support/site';

const site = await openSite();
beforeEach(() => void (site.clock.now = DURING));

/** An exam of two questions of two points. The first learner has one right, and the second never comes. */
async function examined(names = ['Ana', 'Bo']) {
  const room = await openClassroom(site);
  const learners = [];
  for (const name of names) learners.push(await room.enrol('learner', name));
  const [learner = room.instructor] = learners;
  const setId = await room.publish(await room.draft(EXAM));
  const [first, second] = await room.responsesOf(setId, learner);
  if (!first || !second) throw new Error('the paper lacks a question');
  await learner.api.papers.start.mutate({ setId });
  await room.type(learner, first.id, first.variant.answer);
  const { gradebook } = room.instructor.api;
  return {
    ...{ ...room, learners, learner, setId, first, second, gradebook },
    handIn: () => learner.api.papers.handIn.mutate({ setId }),
    totals: async () => (await gradebook.sheet.query({ setId })).rows.map(({ points }) => points),
    lastEntry: async () =>
      (await gradebook.auditLog.query({ courseId: room.courseId, page: 1 })).items[0],
  };
}

test('the live view shows who is working, and the gradebook opens what they saw and wrote', async () => {
  const { gradebook, instructor, setId, first, handIn, totals } = await examined();
  site.clock.now = new Date(Number(DURING) + 60_000);
  expect((await gradebook.live.query({ setId })).learners).toMatchObject([
    { name: 'Ana', stage: 'sitting', answered: 1, msLeft: 59 * 60_000, msSinceSave: 60_000 },
    { name: 'Bo', stage: 'ready', answered: 0, msLeft: null },
  ]);
  expect(await totals()).toEqual([null, null]);
  await handIn();
  expect(await totals()).toEqual([2, null]);
  const { source, answer } = first.variant;
  expect(await instructor.api.responses.get.query({ id: first.id })).toMatchObject({
    source,
    typed: answer,
    rightAnswer: answer,
  });
});

test('an override and a dropped question change the points, and are in the audit log', async () => {
  const { gradebook, instructor, learner, setId, first, second, handIn, totals, lastEntry } =
    await examined();
  await handIn();
  const mark = {
    setId,
    paperId: second.paperId,
    itemId: second.itemId,
    reason: 'Answered on paper',
  };
  await expect(gradebook.override.mutate({ ...mark, points: 2.5 })).rejects.toThrow('out of 2');
  await expect(gradebook.override.mutate({ ...mark, points: 1, reason: ' ' })).rejects.toThrow(
    'A reason is needed.',
  );
  await gradebook.override.mutate({ ...mark, points: 1.5 });
  expect(await totals()).toEqual([3.5, null]);
  expect(await lastEntry()).toMatchObject({
    actor: 'A instructor',
    details: ['0 → 1.5', 'Reason: Answered on paper'],
  });
  expect(JSON.stringify(await learner.api.papers.get.query({ setId }))).not.toContain('on paper');

  await gradebook.drop.mutate({ setId, itemId: first.itemId, dropped: true, reason: 'Not taught' });
  expect((await lastEntry())?.summary).toBe('Dropped question 1');
  await instructor.api.sets.release.mutate({ setId, when: 'now' });
  expect(await learner.api.papers.get.query({ setId })).toMatchObject({ points: 1.5, outOf: 2 });
  await gradebook.override.mutate({ ...mark, points: null });
  expect(await totals()).toEqual([0, null]);
});

describe('a regrade', () => {
  /** As if a release with a fault had served it: the key is another program's. */
  async function spoilKey(variantId: string, changes: object = {}) {
    const row = await site.db.variant.findUniqueOrThrow({ where: { id: variantId } });
    const variant = JSON.parse(row.body);
    const wrong = await generateVariant(await loadCompiler(), variant.type, 1, 3);
    const body = JSON.stringify({ ...variant, key: wrong.key, answer: wrong.answer, ...changes });
    await site.db.variant.update({ where: { id: variantId }, data: { body } });
    return { body, wrongAnswer: wrong.answer };
  }

  test('mends a mark from the stored answer, and only as it was previewed', async () => {
    const { gradebook, setId, first, second, handIn, totals } = await examined();
    await handIn();
    const misgrade = (id: string, status: string, score: number) =>
      site.db.response.update({ where: { id }, data: { status, score } });
    await misgrade(first.id, 'unreadable', 0);
    const scope = { setId, itemId: null, solveAgain: false };
    const preview = await gradebook.previewRegrade.mutate(scope);
    expect(preview).toMatchObject({
      revisions: [{ score: { from: 0, to: 1 } }],
      totals: [{ person: 'Ana', points: { from: 0, to: 2 } }],
    });
    expect(await totals()).toEqual([0, null]);

    await misgrade(second.id, 'partial', 0.5);
    await expect(
      gradebook.regrade.mutate({ ...scope, digest: preview.digest }),
    ).rejects.toMatchObject(refusal('CONFLICT'));
    await gradebook.regrade.mutate({
      ...scope,
      digest: (await gradebook.previewRegrade.mutate(scope)).digest,
    });
    expect(await totals()).toEqual([2, null]);
  });

  test.each([
    ['the same generator', {}, false],
    ['a generator that has changed', { generatorVersion: 0 }, true],
  ])(
    'solves the frozen program into a new version of its key, under %s',
    async (_, changes, losesSteps) => {
      const { gradebook, instructor, setId, first, handIn, totals, lastEntry } = await examined();
      const { body, wrongAnswer } = await spoilKey(first.variantId, changes);
      await handIn();
      expect((await totals())[0]).toBeLessThan(2);
      const scope = { setId, itemId: first.itemId, solveAgain: true };
      expect(
        (await gradebook.previewRegrade.mutate({ ...scope, solveAgain: false })).revisions,
      ).toEqual([]);
      const { revisions, digest } = await gradebook.previewRegrade.mutate(scope);
      expect(revisions).toMatchObject([{ key: { from: wrongAnswer, to: first.variant.answer } }]);

      await gradebook.regrade.mutate({ ...scope, digest });
      expect(await totals()).toEqual([2, null]);
      expect((await lastEntry())?.details.join()).toContain(wrongAnswer);
      const stored = await site.db.response.findUnique({
        where: { id: first.id },
        include: { variant: true, key: true },
      });
      expect(stored).toMatchObject({ variant: { body }, key: { keyVersion: 2 } });
      const steps = losesSteps
        ? [{ title: 'The key has been corrected' }]
        : first.variant.explanation.steps;
      expect(await instructor.api.responses.get.query({ id: first.id })).toMatchObject({
        source: first.variant.source,
        explanation: { steps },
      });
      expect((await gradebook.previewRegrade.mutate(scope)).revisions).toEqual([]);
    },
  );

  test('names a program that the compiler now refuses', async () => {
    const { gradebook, setId, first } = await examined();
    await spoilKey(first.variantId, { source: 'enum Main {}' });
    const preview = await gradebook.previewRegrade.mutate({
      setId,
      itemId: null,
      solveAgain: true,
    });
    expect(preview).toMatchObject({ revisions: [], unsolvable: [{ person: 'Ana', position: 1 }] });
  });

  test.each(questionTypes)('finds all that it needs in a stored variant of $id', async ({ id }) => {
    const compiler = await loadCompiler();
    for (const level of [1, 2, 3] as const) {
      const stored = JSON.parse(JSON.stringify(await generateVariant(compiler, id, level, level)));
      expect(await solveAgain(compiler, stored)).toBe(stored);
    }
  });
});

test('grades go out in three layouts, in which no name is a formula and nobody passes for another', async () => {
  const { gradebook, instructor, courseId, setId, learners, handIn } = await examined([
    '=cmd|"/c calc"!A1',
    'Zoë, "Z"',
    'Zoë',
  ]);
  await handIn();
  await instructor.api.sets.reschedule.mutate({
    setId,
    schedule: { ...EXAM, title: '@Final Score (2026)' },
  });
  const identities = [
    { studentId: '00417', lmsId: '7', email: 'a@x.test' },
    { email: 'z@x.test' },
    { email: 'z@x.test', origin: 'code' },
  ];
  for (const [index, data] of identities.entries()) {
    await site.db.member.update({ where: { id: learners[index]?.memberId }, data });
  }
  const rows = async (format: 'plain' | 'canvas' | 'moodle') =>
    parse(await gradebook.csv.query({ courseId, setId, format }), { bom: true });

  const safe = `'=cmd|"/c calc"!A1`;
  expect(await rows('canvas')).toEqual([
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', "'@Final-Score [2026]"],
    ['    Points Possible', '', '', '', '', '4'],
    [safe, '7', '00417', 'a@x.test', '', '2'],
    ['Zoë (joined by code, not linked)', '', '', '', '', ''],
    ['Zoë, "Z"', '', '', 'z@x.test', '', ''],
  ]);
  expect((await rows('moodle')).map(([email]) => email)).toEqual([
    'Email address',
    'a@x.test',
    '',
    'z@x.test',
  ]);
  expect((await rows('plain'))[1]).toEqual([
    safe,
    '00417',
    'a@x.test',
    '',
    '',
    'invitation',
    '2',
    '2',
    '0',
  ]);
});

test('item statistics follow their definitions', () => {
  const items = ['a', 'b', 'c'].map((id) => ({ id, points: 1, dropped: id === 'c' }));
  const scores = { a: [1, 1, 1, 0, 0], b: [1, 1, 0, 0, 0], c: [1, 1, 1, 1, 1] };
  const tries = Object.entries(scores).flatMap(([itemId, column]) =>
    column.map((score, paper) => ({
      ...{ itemId, score, paperId: `p${paper}`, seconds: 10 * (paper + 1) },
      status: paper === 4 && score === 0 ? 'skipped' : 'graded',
      misconception: score === 0 && paper < 4 ? 'instance-per-call' : null,
    })),
  );
  const [a, b, c] = statisticsOf(items, tries);
  // The phi coefficient of a and b: (2 × 2 − 1 × 0) / √(3 × 2 × 2 × 3).
  expect(a).toMatchObject({
    meanScore: 0.6,
    discrimination: expect.closeTo(2 / 3),
    medianSeconds: 25,
    unanswered: 1,
  });
  expect(b?.misconceptions).toEqual([{ title: 'Each call gets its own instance', count: 2 }]);
  expect(c).toMatchObject({ meanScore: 1, discrimination: null });
});
