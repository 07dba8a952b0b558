import { createTRPCClient, httpLink } from '@trpc/client';
import { beforeAll, expect, test } from 'vitest';
import { ordinalsOf } from '@/content/notes';
import { readDeck } from '../anki/read';
import { handleExport } from '../transfer/export';
import type { ImportOptions } from '../transfer/import';
import type { AppRouter } from '../trpc/router';
import { packageOf, REVERSED } from './support/anki';
import { openSite } from './support/site';
import { Student } from './support/student';

let site: Awaited<ReturnType<typeof openSite>>;
beforeAll(async () => {
  site = await openSite();
});

function formOf(file: string | Uint8Array, options: ImportOptions = {}) {
  const form = new FormData();
  form.set('file', new File([Buffer.from(file)], 'deck'));
  form.set('options', JSON.stringify(options));
  return form;
}

async function newStudent() {
  const student = new Student(await site.guest());
  const { cookie } = student.visitor;
  const links = [httpLink({ url: `${site.origin}/api/trpc`, headers: { cookie } })];
  const { transfer } = createTRPCClient<AppRouter>({ links });
  const userId = (await site.auth.identify(new Headers({ cookie })))?.id ?? '';
  return Object.assign(student, {
    preview: (...file: Parameters<typeof formOf>) => transfer.preview.mutate(formOf(...file)),
    bring: (...file: Parameters<typeof formOf>) => transfer.import.mutate(formOf(...file)),
    notes: () => site.db.note.findMany({ where: { userId }, orderBy: { front: 'asc' } }),
    cards: () => site.db.card.findMany({ where: { userId, source: 'own' } }),
  });
}

async function download(query: string, cookie = '') {
  const request = new Request(`${site.origin}/api/cards/export?${query}`, { headers: { cookie } });
  const response = await handleExport(site, request);
  return { status: response.status, bytes: new Uint8Array(await response.arrayBuffer()) };
}

async function notesIn(bytes: Uint8Array) {
  return (await readDeck({ name: '', bytes, corrections: {}, zone: 'UTC', now: new Date() })).notes;
}

test('a package is previewed, imported, and updated only by a later one', async () => {
  const student = await newStudent();
  const version = (front: string, mod: number, due: number) => {
    const cards = [{ type: 2, queue: 2, due, ivl: 9, reps: 3 }, { queue: -1 }];
    return packageOf([{ guid: 'g', fields: [front, 'a'], model: REVERSED, mod, cards }], 'anki21b');
  };
  const first = await version('first', 1000, 10);
  const preview = await student.preview(first);
  expect(preview).toMatchObject({ counts: { new: 1 }, newCards: 2, scheduledCards: 1 });
  expect(preview.samples[0]?.question).toContain('first');
  expect(await student.notes()).toEqual([]);

  await student.bring(first, { tags: ['Mine'] });
  const cards = await student.cards();
  expect(cards).toMatchObject([
    { phase: 'review', dueDay: Date.UTC(2024, 0, 11) / 86_400_000, stability: 9, reps: 3 },
    { phase: 'new', suspended: true },
  ]);
  expect(await student.bring(first)).toMatchObject({ counts: { unchanged: 1 }, hasChanges: false });
  expect((await student.bring(await version('second', 2000, 99))).counts.updated).toBe(1);
  expect((await student.bring(first)).counts.kept).toBe(1);
  expect(await student.notes()).toMatchObject([
    { front: 'second', tags: 'languages::old_norse mine' },
  ]);
  expect(await student.cards()).toEqual(cards);
});

test('rows of text match by their fronts, even notes that were written here', async () => {
  const student = await newStudent();
  await student.write('Vec<T>', { kind: 'reversed' });
  const { counts, problems } = await student.bring('Vec<T>,vector\ndog,Hund\ndog,Köter');
  expect(counts).toMatchObject({ new: 1, updated: 1, skipped: 1 });
  expect(problems).toMatchObject([{ place: 'Line 3', message: 'Line 2 has the same front.' }]);
  const again = await student.bring('Front;Back\ndog;Hündin\nVec<T>;vector');
  expect(again.counts).toMatchObject({ new: 0, updated: 1, unchanged: 1 });
  expect((await student.notes()).map(({ back }) => back).sort()).toEqual(['Hündin', 'vector']);
  expect(await student.cards()).toHaveLength(3);
});

test('an export holds the chosen tags, only its owner’s notes, and comes back unchanged', async () => {
  const [student, other] = [await newStudent(), await newStudent()];
  await student.write('`Box<T>`', { tags: ['rust::heap'] });
  await student.write('elsewhere', { tags: ['rusty'] });
  await other.write('private', { tags: ['rust'] });
  const { bytes } = await download('tag=rust&tag=erasure', student.visitor.cookie);
  const erasure = site.library.notes.filter(({ tags }) => tags.includes('erasure'));
  const notes = await notesIn(bytes);
  expect(notes.slice(0, -1).map(({ guid }) => guid)).toEqual(erasure.map(({ guid }) => guid));
  expect(notes.at(-1)?.front).toContain('<code>Box&lt;T&gt;</code>');
  expect(await student.bring(bytes)).toMatchObject({
    counts: { new: 0, updated: 0, unchanged: 1, library: erasure.length, skipped: 0 },
    hasChanges: false,
  });
  expect(await student.api.transfer.exportable.query()).toContainEqual({ tag: 'rust', cards: 1 });
});

test('a visitor exports the whole library', async () => {
  const notes = await notesIn((await download('')).bytes);
  expect(notes.map(({ kind, carried }) => [kind, carried.map(({ ordinal }) => ordinal)])).toEqual(
    site.library.notes.map((note) => [note.kind, ordinalsOf(note)]),
  );
  expect((await download('tag=nonesuch')).status).toBe(404);
});

test('only an import may be large, and a refused one changes nothing', async () => {
  const student = await newStudent();
  const megabytes = (count: number) => `q,a${' '.repeat(count * 2 ** 20)}`;
  expect((await student.preview(megabytes(1.1))).counts.new).toBe(1);
  await expect(student.bring(megabytes(20))).rejects.toThrow(/larger than 20 MB/);
  await expect(student.bring('PK\x03\x04 and no more')).rejects.toThrow(/damaged/);
  expect((await student.visitor.post('/api/trpc/cards.add', megabytes(1.1))).status).toBe(413);
  expect(await student.notes()).toEqual([]);
});
