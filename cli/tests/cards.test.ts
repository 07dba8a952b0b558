import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readDeck } from '@/server/anki/read';
import { loadLibrary } from '@/server/cards/library';
import { folder, inProcess, specimen } from './specimen';

test('cards export writes the notes of any of its tags', async () => {
  const run = specimen(['cards', 'export', '--tag', 'Erasure', '--tag', 'clr', '-o', 'a.apkg']);
  expect(run).toMatchObject({ status: 0, stdout: '' });
  const bytes = readFileSync(join(folder, 'a.apkg'));
  const deck = await readDeck({ name: '', bytes, corrections: {}, zone: 'UTC', now: new Date() });
  const wanted = loadLibrary().notes.filter(({ tags }) =>
    tags.some((tag) => tag === 'erasure' || tag === 'clr'),
  );
  expect(deck.notes.map(({ guid }) => guid)).toEqual(wanted.map(({ guid }) => guid));
});

test.each([
  [['--tag', 'nonesuch', '-o', 'b.apkg'], 2, /no card has the tag 'nonesuch'.*erasure/],
  [[], 2, /--output/],
  [['-o', 'missing/b.apkg'], 1, /cannot write missing\/b.apkg/],
])('cards export %j fails', async (args, status, message) => {
  const stderr = expect.stringMatching(message);
  expect(await inProcess(['cards', 'export', ...args])).toMatchObject({ status, stderr });
  expect(existsSync(join(folder, 'b.apkg'))).toBe(false);
});
