import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { variantOf } from '../../attempts/variants';
import { DURING, EXAM, openClassroom, questions } from '../../tests/support/classroom';
import { openSite } from '../../tests/support/site';
import { handleSetExport } from '../download';

const site = await openSite();
site.clock.now = DURING;
const room = await openClassroom(site);
const student = await room.enrol('learner');
const setId = await room.draft(EXAM, [questions('erasure-bound', 3, 1.5)]);
const itemAt = (position: number) => ({ setId, position });
await site.db.item.updateMany({ where: itemAt(1), data: { pinned: true } });
await room.publish(setId);
await site.db.item.updateMany({ where: itemAt(3), data: { dropped: true } });

function get(query: string, { cookie } = room.instructor, id = setId) {
  const request = new Request(`${site.origin}/?${query}`, { headers: { cookie } });
  return handleSetExport(site, request, id);
}

async function sourcesIn(response: Response): Promise<string[][]> {
  const { forms } = await response.json();
  return forms.map((form) => form.questions.map(({ source }) => source));
}

test('an export keeps what is pinned, leaves out what is dropped, and can be repeated', async () => {
  const response = await get('format=json&forms=2');
  const [, seed] = /"midterm-seed-(\d+)\.json"/.exec(response.headers.get('content-disposition'));
  const { sample } = await site.db.item.findFirstOrThrow({
    where: itemAt(1),
    include: { sample: true },
  });
  const forms = await sourcesIn(response);
  expect(forms).toEqual(Array(2).fill([variantOf(sample).source, expect.any(String)]));
  expect(forms[0][1]).not.toBe(forms[1][1]);
  expect(await sourcesIn(await get(`format=json&forms=2&seed=${seed}`))).toEqual(forms);
  expect(await sourcesIn(await get('format=json&forms=2'))).not.toEqual(forms);
});

test('a program on a student’s paper is never exported', async () => {
  const [first] = (await (await get('format=json&forms=1&seed=5')).json()).forms;
  const { type, level, seed, source } = first.questions[1];
  const [{ hash }] = await site.compute.runInBackground('drawVariants', [{ type, level, seed }]);
  const { id, fingerprint } = (await room.responsesOf(setId, student))[1];
  const same = fingerprint.slice(0, -hash.length) + hash;
  await site.db.response.update({ where: { id }, data: { fingerprint: same } });
  expect((await sourcesIn(await get('format=json&forms=1&seed=5')))[0][1]).not.toBe(source);
});

test('the forms and their key are two files, and a user has one export at a time', async () => {
  const responses = await Promise.all([1, 2].map(() => get('format=pdf&forms=1&paper=letter')));
  const [done, refused] = responses.sort((a, b) => a.status - b.status);
  expect(refused.status).toBe(429);
  const files = unzipSync(new Uint8Array(await done.arrayBuffer()));
  expect(Object.keys(files)).toEqual(['midterm.pdf', 'midterm-key.pdf']);
});

test('only the course’s instructors may export', async () => {
  const visitors = [await room.enrol('assistant'), student, await site.guest(), { cookie: '' }];
  const responses = await Promise.all(visitors.map((who) => get('format=json&forms=1', who)));
  expect(responses.map(({ status }) => status)).toEqual([403, 403, 404, 401]);
});

test.each([
  ['format=docx&forms=1', 'The format must be'],
  ['format=qti', 'The number of forms must be'],
  ['format=qti&forms=1&seed=-1', 'The seed must be'],
  ['format=qti&forms=400', 'make 800 variants, and the limit is'],
])('%s is refused', async (query, message) => {
  const response = await get(query);
  expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(message)]);
});

test('a set with no questions is refused', async () => {
  const response = await get('format=qti&forms=1', room.instructor, await room.draft(EXAM, []));
  expect(await response.text()).toBe('The set has no questions to export.');
});
