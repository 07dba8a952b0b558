import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { openSite, refusal, times } from './support/site';
import { Student } from './support/student';

const site = await openSite();

async function student() {
  return new Student(await site.guest(), ['mine']);
}

async function noteBehind(self: Student, cardId?: string) {
  const { note } = await self.card(cardId);
  if (!note) throw new Error('the card is not their own');
  return note;
}

describe('a note', () => {
  test('is added once by a repeated request, and is refused without an answer or a gap', async () => {
    const self = await student();
    const draft = {
      kind: 'reversed',
      format: 'markdown',
      front: 'a',
      back: 'b',
      tags: self.tags,
    } as const;
    const requestId = randomUUID();
    await times(3, () => self.api.cards.add.mutate({ requestId, draft }));
    await expect(self.write('a', { back: ' ' })).rejects.toThrow('The back of the card is empty.');
    await expect(self.write('a', { kind: 'cloze' })).rejects.toThrow('A cloze needs a deletion');
    await expect(self.write('a'.repeat(20_001))).rejects.toThrow('at most 20000 characters');
    expect((await self.find('tag:mine')).map(({ text }) => text)).toEqual(['a', 'b']);
  });

  test('keeps its schedules through edits, even that of a gap which is gone for a while', async () => {
    const self = await student();
    const [first, second = ''] = await self.write('{{c1::a}} {{c2::b}}', { kind: 'cloze' });
    await self.rate({ id: second, revision: 0 }, 4);
    const { memory } = await self.card(second);
    const edit = async (front: string) =>
      (await self.api.cards.edit.mutate({ ...(await noteBehind(self, first)), front })).cardIds;

    expect(await edit('{{c1::a}} b')).toEqual([first]);
    expect(await self.find('tag:mine')).toHaveLength(1);
    expect(await edit('{{c1::x}} {{c2::y}} {{c3::z}}')).toEqual([
      first,
      second,
      expect.any(String),
    ]);
    expect(await self.card(second)).toMatchObject({ memory });
  });

  test('is not overwritten by an edit of an older text', async () => {
    const self = await student();
    const [id] = await self.write('first');
    const opened = await noteBehind(self, id);
    await times(2, () => self.api.cards.edit.mutate({ ...opened, front: 'second' }));
    await expect(self.api.cards.edit.mutate({ ...opened, front: 'third' })).rejects.toMatchObject(
      refusal('CONFLICT'),
    );
    const thief = await student();
    await expect(thief.api.cards.edit.mutate(opened)).rejects.toMatchObject(refusal('NOT_FOUND'));
    expect((await noteBehind(self, id)).front).toBe('second');
  });

  test('is retagged and deleted by a search, which leaves the library and the log alone', async () => {
    const self = await student();
    const [rated = ''] = await self.write('one');
    await self.write('two');
    await self.rate({ id: rated, revision: 0 }, 3);
    const selection = { search: { text: '', tag: null, state: null } };
    expect(await self.api.cards.retag.mutate({ selection, add: ['Exam'], remove: ['mine'] })).toBe(
      2,
    );
    expect((await self.find('tag:exam')).map(({ tags }) => tags)).toEqual([['exam'], ['exam']]);
    expect(await self.find('tag:mine')).toEqual([]);

    expect(await self.api.cards.delete.mutate({ selection })).toBe(2);
    expect(await self.find('tag:"my cards"')).toEqual([]);
    expect(await self.find('tag:erasure')).not.toEqual([]);
    expect(await site.db.reviewLog.count({ where: { cardId: rated } })).toBe(1);
    expect((await self.undo()).counts.learning).toBe(0);
  });
});

test('a search takes words as they are typed, and never as a pattern', async () => {
  const self = await student();
  const fronts = [
    '`Vec<T>` is 100% Größe',
    'snake_case and `a\\b`',
    'snakeXcase `a -> b`',
    "it's `std::fmt`",
  ];
  for (const front of fronts) await self.write(front);
  const found = async (text: string) =>
    (await self.find(`tag:mine ${text}`)).map((card) =>
      fronts.findIndex((front) => front.replaceAll('`', '') === card.text),
    );

  expect(await found('vec<t> GROßE')).toEqual([0]);
  expect(await found('%')).toEqual([0]);
  expect(await found('snake_case')).toEqual([1]);
  expect(await found('\\')).toEqual([1]);
  expect(await found('->')).toEqual([2]);
  expect(await found('-snake')).toEqual([0, 3]);
  expect(await found('“and a”')).toEqual([1]);
  expect(await found("it's std::fmt -is:due")).toEqual([3]);
  await expect(self.find('is:lost')).rejects.toThrow('There is no state “lost”');

  const shared = await self.find('bridge -tag:mine');
  expect(new Set(shared.map(({ source }) => source))).toEqual(new Set(['library', 'skill']));
  expect((await self.find('-snake tag:erasure')).length).toBeGreaterThan(0);
});

test('a command on a whole search is one action, which one undo takes back', async () => {
  const self = await student();
  const search = { text: '', tag: null, state: null };
  const total = async (state: 'suspended' | null) =>
    (await self.api.cards.browse.query({ search: { ...search, state }, sort: 'due', page: 99 }))
      .total;
  const request = {
    requestId: randomUUID(),
    selection: { search },
    command: { kind: 'suspend' },
  } as const;
  expect(await times(2, () => self.api.cards.command.mutate(request))).toContain(await total(null));
  expect(await total('suspended')).toBe(await total(null));
  await self.undo();
  expect(await total('suspended')).toBe(0);
});
