import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ERASURES } from '../account/delete';
import { handleDownload } from '../account/download';
import { LISTS, PAGE_SIZE, UNLISTED } from '../account/lists';
import { AUTH_LIMITS } from '../auth/checks';
import { storeNotes } from '../cards/store';
import { learnerOf } from '../learner';
import { openSite, refusal, times, Visitor } from './support/site';
import { Student } from './support/student';

const site = await openSite();
const PASSWORD = 'a long enough password';

const OWNED_TABLES = readFileSync('prisma/schema.prisma', 'utf8')
  .split(/^model /m)
  .filter((model) => /^\s+userId\s/m.test(model))
  .map((model) => model.slice(0, model.indexOf(' ')))
  .sort();

async function rowsOf(userId: string) {
  const counts: Record<string, number> = {};
  for (const table of OWNED_TABLES) {
    const [row] = await site.db.$queryRawUnsafe<{ rows: bigint }[]>(
      `SELECT COUNT(*) AS "rows" FROM "${table}" WHERE "userId" = '${userId}'`,
    );
    counts[table] = Number(row?.rows);
  }
  return counts;
}

async function member(kind: 'guest' | 'account') {
  const email = `${randomUUID()}@example.test`;
  const visitor = kind === 'guest' ? await site.guest() : new Visitor(site.origin);
  if (kind === 'account') {
    await visitor.auth('sign-up/email', { email, password: PASSWORD, name: 'Zoë "Z"' });
  }
  const userId = (await site.auth.identify(new Headers({ cookie: visitor.cookie })))?.id ?? '';
  return Object.assign(new Student(visitor, ['mine']), { userId, email });
}

/** With a row in every table. */
async function busy(kind: 'guest' | 'account') {
  const self = await member(kind);
  await self.choose({ retention: 0.8 });
  await self.write('What is `Vec<T>`?');
  await self.rate(await self.next(), 1);
  await self.undo();
  await self.rate(await self.next(), 4);
  await site.db.lessonRead.create({
    data: { userId: self.userId, lesson: 'erasure', readAt: new Date() },
  });
  const { userId } = self;
  const createdAt = new Date();
  await site.db.link.create({
    data: {
      tokenHash: `hash ${userId}`,
      purpose: 'reset',
      userId,
      label: '',
      createdAt,
      expiresAt: createdAt,
    },
  });
  const onRoster = { id: userId, userId, role: 'learner', origin: 'roster', name: 'Z', createdAt };
  await site.db.course.create({
    data: {
      ...{ id: userId, title: 'Compilers', zone: 'UTC', joinCode: `code ${userId}`, createdAt },
      members: { create: { ...onRoster, invitation: `invitation ${userId}` } },
    },
  });
  const skill = await site.db.card.findFirstOrThrow({
    where: { userId: self.userId, subject: 'mono-instances', ordinal: 1 },
  });
  const { attemptId: graded } = await self.api.study.serveSkill.mutate({ cardId: skill.id });
  await self.api.attempts.giveUp.mutate({ id: graded, text: 'no idea' });
  const { attemptId: open } = await self.visitor.startQuiz();
  return Object.assign(self, { graded, open });
}

function download({ cookie }: Visitor) {
  return handleDownload(site, new Request(site.origin, { headers: { cookie } }));
}

const bystander = await busy('account');

test('every table with a userId is downloaded or left out on purpose, and is erased', () => {
  const listed = Object.values(LISTS).flatMap(({ table }) => table ?? []);
  expect([...listed, ...Object.keys(UNLISTED)].sort()).toEqual(OWNED_TABLES);
  expect(Object.keys(ERASURES).sort()).toEqual(OWNED_TABLES);
});

describe('the download', async () => {
  const response = await download(bystander.visitor);
  const text = await response.text();
  const data = JSON.parse(text);

  test('holds all of the learner’s work', async () => {
    expect(response.headers.get('content-disposition')).toMatch(/^attachment; .*\.json"$/);
    const rows = await rowsOf(bystander.userId);
    for (const [name, { table }] of Object.entries(LISTS)) {
      if (table) expect(data[name], name).toHaveLength(rows[table] ?? NaN);
    }
    const { source, answer } = await site.variantOf(bystander.graded);
    expect(data).toMatchObject({
      profile: { name: 'Zoë "Z"', email: bystander.email, isGuest: false },
      options: { retention: 0.8 },
      notes: [{ front: 'What is `Vec<T>`?', tags: ['mine'] }],
      memberships: [{ course: { title: 'Compilers' }, role: 'learner' }],
      lessonsRead: [{ lesson: 'erasure' }],
      attempts: [
        { question: { state: 'graded', source, typed: 'no idea', rightAnswer: answer } },
        { question: { state: 'open', source: (await site.variantOf(bystander.open)).source } },
      ],
    });
    expect(data.reviewLog.slice(0, 3)).toMatchObject([
      { event: { kind: 'rate', rating: 1 } },
      { event: { kind: 'undo' }, undoesId: data.reviewLog[0].id },
      { event: { kind: 'rate', rating: 4 } },
    ]);
  });

  test('holds no secret', async () => {
    const where = { userId: bystander.userId };
    const { token } = await site.db.session.findFirstOrThrow({ where });
    const { password } = await site.db.account.findFirstOrThrow({ where });
    const { seed, key, explanation } = await site.variantOf(bystander.open);
    // The join code, the invitation and the reset link were each made from the learner's id.
    for (const secret of [token, password, seed, bystander.userId]) {
      expect(text).not.toContain(String(secret));
    }
    const open = JSON.stringify(data.attempts[1]);
    for (const secret of [key, explanation]) expect(open).not.toContain(JSON.stringify(secret));
    // A prompt may have a button that types an `answer`, such as "none", whatever the key is.
    const besidesPrompt = JSON.stringify({ ...data.attempts[1].question, prompt: undefined });
    expect(besidesPrompt).not.toMatch(/"(answer|rightAnswer|key|explanation|steps)":/);
  });

  test('of a guest has each row once, across pages, and nobody else’s', async () => {
    const self = await member('guest');
    const guids = Array.from({ length: PAGE_SIZE + 1 }, (_, index) => `note ${index}`);
    await storeNotes(
      learnerOf(site, self.userId),
      guids.map((guid) => ({
        note: { guid, kind: 'cloze', format: 'html', front: guid, back: '', tags: [] },
        ...{ ordinals: [1, 2, 3], searchText: guid, modifiedAt: new Date() },
        carried: [{ ordinal: 1, memory: null, suspended: true }],
      })),
    );
    const { profile, notes, cards, reviewLog, attempts } = await (
      await download(self.visitor)
    ).json();
    const idsOf = (rows: { id: unknown }[]) => rows.map(({ id }) => id).sort();
    const query = { where: { userId: self.userId }, select: { id: true } };
    expect(profile).toMatchObject({ isGuest: true, email: null });
    expect(notes.map(({ guid }: { guid: string }) => guid).sort()).toEqual(guids.sort());
    expect(idsOf(cards)).toEqual(idsOf(await site.db.card.findMany(query)));
    expect(idsOf(reviewLog)).toEqual(idsOf(await site.db.reviewLog.findMany(query)));
    expect(attempts).toEqual([]);
  });

  test('is refused to a visitor', async () => {
    expect((await download(new Visitor(site.origin))).status).toBe(401);
  });
});

describe('deleting', () => {
  test.each(['account', 'guest'] as const)('leaves no row of the %s', async (kind) => {
    const [variants, others] = [await site.db.variant.count(), await rowsOf(bystander.userId)];
    const self = await busy(kind);
    const empty = Object.entries(await rowsOf(self.userId)).filter(([, rows]) => rows === 0);
    expect(empty).toEqual(kind === 'guest' ? [['Account', 0]] : []);

    await self.api.account.delete.mutate(kind === 'guest' ? {} : { password: PASSWORD });
    expect(new Set(Object.values(await rowsOf(self.userId)))).toEqual(new Set([0]));
    expect(await site.db.user.count({ where: { id: self.userId } })).toBe(0);
    expect(await site.db.member.findUnique({ where: { id: self.userId } })).toMatchObject({
      name: 'Z',
      invitation: null,
    });
    expect(await site.db.variant.count()).toBe(variants);
    expect(await rowsOf(bystander.userId)).toEqual(others);
    await expect(self.hand()).rejects.toMatchObject(refusal('UNAUTHORIZED'));
  });

  test('needs an account’s password, with no more guesses than a sign-in allows', async () => {
    const { api, userId } = await member('account');
    const refused = (password: string | undefined, code: string) =>
      expect(api.account.delete.mutate({ password })).rejects.toMatchObject(refusal(code));
    await refused(undefined, 'FORBIDDEN');
    await times(AUTH_LIMITS.signInsPerAccountPerMinute - 1, () => refused('a guess', 'FORBIDDEN'));
    await refused(PASSWORD, 'TOO_MANY_REQUESTS');
    expect(await site.db.user.count({ where: { id: userId } })).toBe(1);
  });
});
