import { randomUUID } from 'node:crypto';
import { unzipSync } from 'fflate';
import { extractText } from 'unpdf';
import { beforeEach, expect, test } from 'vitest';
import { handleSetExport } from '../exports/download';
import { DURING, EXAM, HOMEWORK, openClassroom, questions } from './support/classroom';
import { openSite, refusal } from './support/site';

/** rustc emits `show::<&str>` and `show::<i32>`, and the program prints `<-3>` and `<"a, b">`. */
const PROGRAM = `fn show<T: std::fmt::Debug>(value: T) {
    println!("<{:?}>", value);
}

fn main() {
    show(-3);
    show("a, b");
}
`;
const OUTPUT = '<-3>\n<"a, b">';
const [INSTANCES, PRINTS] = [1, 2];

const site = await openSite();
const room = await openClassroom(site);
const { sets, gradebook } = room.instructor.api;
beforeEach(() => void (site.clock.now = DURING));

const paste = (setId: string, text = PROGRAM, requestId = randomUUID()) =>
  sets.paste.mutate({ setId, requestId, text, language: null });

async function draftWith(schedule, numbers: number[], text = PROGRAM, orders = []) {
  const setId = await room.draft(schedule, orders);
  const { pasteId } = await paste(setId, text);
  for (const number of numbers) {
    await sets.addPasted.mutate({ setId, pasteId, number, points: 2, requestId: randomUUID() });
  }
  return { setId, pasteId };
}

async function started(setId: string) {
  const learner = await room.enrol('learner');
  await learner.api.papers.start.mutate({ setId });
  return { ...learner, api: learner.api, responses: await room.responsesOf(setId, learner) };
}

function exported(setId: string, format: string) {
  const headers = { cookie: room.instructor.cookie };
  const request = new Request(`${site.origin}/?format=${format}&forms=2`, { headers });
  return handleSetExport(site, request, setId);
}

test('a pasted program lists its questions, each with its key and explanation', async () => {
  const { setId, pasteId } = await draftWith(EXAM, []);
  const { language, questions: found, declined } = await sets.pasted.query({ setId, pasteId });
  expect(language).toBe('rust');
  expect(found.slice(0, 2)).toEqual([
    { type: 'mono-instances', about: '`show`', answer: '&str, i32' },
    { type: 'mono-output', about: 'the output', answer: OUTPUT },
  ]);
  expect(declined).toContainEqual({
    type: 'mono-blowup',
    about: null,
    reason: expect.stringContaining('calls another'),
  });

  const preview = await sets.previewPasted.query({ setId, pasteId, number: INSTANCES });
  expect(preview).toMatchObject({ source: PROGRAM, level: null, rightAnswer: '&str, i32' });
  expect(preview.explanation.steps.at(-1).title).toBe('`show` has 2 instances');
  await expect(sets.previewPasted.query({ setId, pasteId, number: 99 })).rejects.toMatchObject(
    refusal('NOT_FOUND'),
  );
});

test('a program that is wrong, or too large, is not kept', async () => {
  const setId = await room.draft(EXAM, []);
  expect(await paste(setId, PROGRAM.replace('show(-3)', 'shew(-3)'))).toMatchObject({
    rejection: { kind: 'invalid', place: { line: 6, column: 5 }, excerpt: '    shew(-3);' },
  });
  await expect(paste(setId, 'x'.repeat(40_000))).rejects.toThrow('at most 32 KB');
  expect(await site.db.paste.count({ where: { setId } })).toBe(0);
});

test('a repeated request counts once, and old pastes go', async () => {
  const { setId, pasteId } = await draftWith(EXAM, []);
  const adding = { setId, pasteId, number: PRINTS, points: 1.5, requestId: randomUUID() };
  await Promise.all([sets.addPasted.mutate(adding), sets.addPasted.mutate(adding)]);
  expect((await sets.get.query({ setId })).items).toMatchObject([
    { title: 'What does it print?', about: 'the output', level: null, pinned: true, points: 1.5 },
  ]);

  const later = new Date(Number(DURING) + 1);
  await site.db.paste.createMany({
    data: Array.from({ length: 19 }, () => ({
      id: randomUUID(),
      setId,
      body: '',
      createdAt: later,
    })),
  });
  const requestId = randomUUID();
  expect(await paste(setId, PROGRAM, requestId)).toEqual(await paste(setId, PROGRAM, requestId));
  expect(await site.db.paste.count({ where: { setId } })).toBe(20);
  await expect(sets.pasted.query({ setId, pasteId })).rejects.toThrow('no longer kept');

  await sets.delete.mutate({ setId });
  expect(await site.db.paste.count({ where: { setId } })).toBe(0);
});

test('its question cannot be rerolled or unpinned, nor added to a published set', async () => {
  const { setId, pasteId } = await draftWith(EXAM, [INSTANCES]);
  const [{ id: itemId }] = (await sets.get.query({ setId })).items;
  await expect(sets.reroll.mutate({ setId, itemId })).rejects.toThrow('no other variant');
  await expect(sets.adjustItem.mutate({ setId, itemId, pinned: false })).rejects.toThrow(
    'no other variant',
  );
  await room.publish(setId);
  await expect(paste(setId)).rejects.toThrow('published');
  const adding = { setId, pasteId, number: PRINTS, points: 1, requestId: randomUUID() };
  await expect(sets.addPasted.mutate(adding)).rejects.toThrow('published');
});

test('in homework it has one attempt, is read verbatim, and keeps its key until the release', async () => {
  const { setId } = await draftWith(HOMEWORK, [PRINTS], PROGRAM, [questions('erasure-boxing')]);
  const learner = await started(await room.publish(setId));
  const { api } = learner;
  const [, { id }] = learner.responses;
  const paper = await api.papers.get.query({ setId });
  expect(paper.rules).toContain('Only one attempt at question 2, where there is no new program');
  expect(paper.questions.map(({ triesAllowed }) => triesAllowed)).toEqual([2, 1]);

  const typed = '<3>\n< "A,B" >';
  expect(
    await api.attempts.read.query({ type: 'mono-output', text: typed, verbatim: true }),
  ).toEqual({
    readable: true,
    understood: typed,
  });
  const { revision } = await room.type(learner, id, typed);
  expect(await api.responses.submit.mutate({ id, revision })).toEqual({ outcome: 'recorded' });
  expect(await api.responses.get.query({ id })).toEqual({
    id,
    state: 'withheld',
    status: 'partial',
    score: 0.5,
    typed,
  });
  await expect(api.papers.tryAgain.mutate({ setId, id })).rejects.toThrow('all your attempts');
  await expect(api.responses.run.mutate({ id })).rejects.toMatchObject(refusal('FORBIDDEN'));

  site.clock.now = new Date('2026-06-11T09:00+02:00');
  await api.papers.get.query({ setId });
  await sets.release.mutate({ setId, when: 'now' });
  expect(await api.responses.get.query({ id })).toMatchObject({ rightAnswer: OUTPUT });
});

test('in an exam it is everyone’s, hides its key, and can be solved again', async () => {
  const { setId } = await draftWith(EXAM, [INSTANCES]);
  await room.publish(setId);
  const learners = [await started(setId), await started(setId)];
  const [{ variantId, variant }] = learners[0].responses;
  expect(learners[1].responses[0].variantId).toBe(variantId);
  expect(JSON.stringify(await learners[0].api.papers.get.query({ setId }))).not.toMatch(
    /&str|explanation/,
  );

  // As if a release with a fault had frozen it.
  const key = { ...variant.key, answer: variant.key.answer.slice(1) };
  const body = JSON.stringify({ ...variant, key, answer: 'i32' });
  await site.db.variant.update({ where: { id: variantId }, data: { body } });
  for (const [index, learner] of learners.entries()) {
    await room.type(learner, learner.responses[0].id, ['show::<i32>, &str', 'i32'][index]);
    await learner.api.papers.handIn.mutate({ setId });
  }
  const scope = { setId, itemId: null, solveAgain: true };
  const { digest, revisions } = await gradebook.previewRegrade.mutate(scope);
  expect(revisions.map(({ score }) => score)).toEqual(
    expect.arrayContaining([
      { from: 0, to: 1 },
      { from: 1, to: 0.5 },
    ]),
  );
  await gradebook.regrade.mutate({ ...scope, digest });
  expect(await gradebook.statistics.query({ setId })).toMatchObject([
    { graded: 2, meanScore: 0.75 },
  ]);

  const copy = await sets.copy.mutate({ setId, courseId: room.courseId, requestId: randomUUID() });
  const [item] = (await sets.get.query({ setId: copy })).items;
  expect(item).toMatchObject({ about: '`show`', pinned: true });
  expect(await sets.sample.query({ setId: copy, itemId: item.id })).toMatchObject({
    rightAnswer: variant.answer,
    explanation: variant.explanation,
  });
});

test('it goes into every export', async () => {
  const { setId } = await draftWith(EXAM, [INSTANCES, PRINTS]);
  const { forms } = await (await exported(setId, 'json')).json();
  expect(forms[1].questions).toMatchObject([
    { level: null, seed: null, source: PROGRAM, answer: '&str, i32' },
    { answer: OUTPUT },
  ]);
  const moodle = await (await exported(setId, 'moodle')).text();
  expect(moodle).toContain('Q01 mono-instances, own program');
  expect(moodle).toContain('{1:SA:=&amp;lt;-3&amp;gt;~');
  const qti = Object.values(
    unzipSync(new Uint8Array(await (await exported(setId, 'qti')).arrayBuffer())),
  );
  expect(qti.map((file) => Buffer.from(file).toString()).join()).toContain('&lt;-3&gt;</');
});

test('on paper a long program runs over pages, and a long line keeps its tags', async () => {
  const statements = Array.from({ length: 110 }, (_, index) => `        total += ${index + 1000};`);
  const long = `        String joined = "${'far '.repeat(18)}" + names.get(0) + "${'away '.repeat(10)}" + names.get(1);`;
  const text = `import java.util.List;
class Main {
    public static void main(String[] args) {
        int total = 0;
${statements.join('\n')}
        List<String> names = List.of("a", "b");
${long}
    }
}`;
  const { setId } = await draftWith(EXAM, [1], text);
  const files = unzipSync(new Uint8Array(await (await exported(setId, 'pdf')).arrayBuffer()));
  for (const name of ['midterm.pdf', 'midterm-key.pdf']) {
    const { text: pages } = await extractText(files[name]);
    const all = pages.join('\n');
    for (const statement of statements) expect(all).toContain(statement.trim());
    expect(all).toMatch(/get\(0\).*\nA\b/);
    expect(all).toMatch(/get\(1\).*\n(A )?B\n/);
    expect(all).toMatch(/uestion 1, continued/);
  }
});

test('a character that the PDF’s fonts lack is named', async () => {
  const { setId } = await draftWith(EXAM, [INSTANCES], `// 例\n${PROGRAM}`);
  const response = await exported(setId, 'pdf');
  expect([response.status, await response.text()]).toEqual([400, expect.stringContaining('“例”')]);
  expect((await exported(setId, 'moodle')).status).toBe(200);
});
