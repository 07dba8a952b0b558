import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { AUTH_LIMITS } from '../auth/checks';
import { CLIENT_ADDRESS_HEADER, MAX_BODY_BYTES } from '../http/gate';
import { scratchFolder, scratchSettings } from './support/scratch';
import { openSite, refusal, times, Visitor } from './support/site';

const site = await openSite();
const DAY_SECONDS = 24 * 60 * 60;

function newCredentials() {
  return { name: '', email: `${randomUUID()}@example.test`, password: randomUUID() };
}

function whoIs({ cookie }: Visitor) {
  return site.auth.identify(new Headers({ cookie }));
}

describe('a guest', () => {
  test('who signs up keeps their questions and their quiz', async () => {
    const visitor = await site.guest();
    const guest = await whoIs(visitor);
    const { quizId } = await visitor.startQuiz();
    await visitor.practise();
    const before = await visitor.history();

    const credentials = newCredentials();
    await visitor.auth('sign-up/email', credentials);
    expect(await whoIs(visitor)).toMatchObject({ isGuest: false, email: credentials.email });
    expect(await visitor.history()).toEqual(before);
    expect(await visitor.api.quizzes.inProgress.query()).toMatchObject({ id: quizId });
    expect(await site.db.user.count({ where: { id: guest?.id } })).toBe(0);
  });

  test('who signs in adds their work to the account, but not with a wrong password', async () => {
    const credentials = newCredentials();
    const atHome = new Visitor(site.origin);
    await atHome.auth('sign-up/email', credentials);
    const older = await atHome.practise();
    const elsewhere = await site.guest();
    const newer = await elsewhere.practise();

    const wrong = await elsewhere.auth('sign-in/email', { ...credentials, password: 'not right' });
    expect(wrong.status).toBe(401);
    expect(await elsewhere.history()).toEqual([newer]);

    await elsewhere.auth('sign-in/email', credentials);
    expect(await elsewhere.history()).toEqual([newer, older]);
    expect(await atHome.history()).toEqual([newer, older]);
  });

  test('whose work cannot be moved stays a guest, with all of it', async () => {
    const visitor = await site.guest();
    const guest = await whoIs(visitor);
    const { attemptId, quizId } = await visitor.startQuiz();
    const credentials = newCredentials();

    // Stands for a table that a later release adds and forgets to move.
    await site.db.$executeRaw`CREATE TABLE "Forgotten" ("userId" TEXT REFERENCES "User" ("id"))`;
    await site.db.$executeRaw`INSERT INTO "Forgotten" VALUES (${guest?.id})`;
    const log = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    expect((await visitor.auth('sign-up/email', credentials)).status).toBe(500);
    log.mockRestore();
    expect(await whoIs(visitor)).toEqual(guest);
    expect(await visitor.history()).toEqual([attemptId]);
    expect(await visitor.api.quizzes.inProgress.query()).toMatchObject({ id: quizId });

    await site.db.$executeRaw`DROP TABLE "Forgotten"`;
    await visitor.auth('sign-in/email', credentials);
    expect(await whoIs(visitor)).toMatchObject({ isGuest: false });
    expect(await visitor.history()).toEqual([attemptId]);
  });

  test('cannot be deleted from under their work', async () => {
    const visitor = await site.guest();
    await visitor.practise();
    const id = (await whoIs(visitor))?.id;
    expect((await visitor.auth('delete-anonymous-user')).status).toBe(404);
    await expect(site.db.user.delete({ where: { id } })).rejects.toThrow(/foreign key/i);
  });

  test('has a session of a year, which use renews', async () => {
    const visitor = await site.guest();
    const where = { userId: (await whoIs(visitor))?.id };
    const soon = new Date(Date.now() + DAY_SECONDS * 1000);
    await site.db.session.updateMany({ where, data: { expiresAt: soon } });

    const response = await visitor.post('/api/trpc/practice.tally', '');
    const [cookie] = response.headers.getSetCookie();
    expect(cookie).toContain(`Max-Age=${365 * DAY_SECONDS}`);
    expect(cookie).toMatch(/HttpOnly; SameSite=Lax$/);
    const { expiresAt } = await site.db.session.findFirstOrThrow({ where });
    expect(expiresAt.getTime() - soon.getTime()).toBeGreaterThan(360 * DAY_SECONDS * 1000);
  });
});

describe('an account', () => {
  test.each([
    ['a short password', { password: 'short' }, /too short/i],
    ['a bad address', { email: 'nobody' }, /email/i],
    ['a long name', { name: 'x'.repeat(101) }, /at most 100/],
    ['a name with a NUL', { name: 'a\0b' }, /control characters/],
  ])('is refused for %s', async (_, change, message) => {
    const visitor = new Visitor(site.origin);
    const response = await visitor.auth('sign-up/email', { ...newCredentials(), ...change });
    expect(response.status).toBe(400);
    expect((await response.json()).message).toMatch(message);
  });

  test('is signed out on the server, not only in the browser', async () => {
    const visitor = new Visitor(site.origin);
    await visitor.auth('sign-up/email', newCredentials());
    const { cookie } = visitor;
    await visitor.auth('sign-out');
    visitor.cookie = cookie;
    await expect(visitor.history()).rejects.toMatchObject(refusal('UNAUTHORIZED'));
  });

  test('is shielded from guessing, while the rest of its classroom gets in', async () => {
    const [target, classmate] = [newCredentials(), newCredentials()];
    const post = (path: string, body: object, headers = {}) =>
      new Visitor(site.origin).auth(path, body, headers).then(({ status }) => status);
    await Promise.all([post('sign-up/email', target), post('sign-up/email', classmate)]);

    const allowed = AUTH_LIMITS.signInsPerAccountPerMinute;
    const guesses = await times(allowed + 2, (index) =>
      post(
        'sign-in/email',
        { ...target, password: `guess number ${index}` },
        { [CLIENT_ADDRESS_HEADER]: `claimed ${index}` },
      ),
    );
    expect(guesses.toSorted()).toEqual([...Array(allowed).fill(401), 429, 429]);
    expect(await post('sign-in/email', classmate)).toBe(200);
    expect(new Set(await times(300, () => post('sign-in/anonymous', {})))).toEqual(new Set([200]));
  });
});

describe('origins', () => {
  test.each(['localhost', '127.0.0.1'])('sign-in works under the name %s', async (name) => {
    const visitor = new Visitor(site.origin.replace('127.0.0.1', name));
    await visitor.auth('sign-in/anonymous');
    await visitor.auth('sign-up/email', newCredentials());
    expect(await whoIs(visitor)).toMatchObject({ isGuest: false });
  });

  test.each(['https://other.example', 'http://127.0.0.1:1', 'null'])(
    'a request from %s changes nothing',
    async (origin) => {
      const visitor = await site.guest();
      const start = JSON.stringify({ requestId: randomUUID() });
      expect((await visitor.post('/api/trpc/quizzes.start', start, { origin })).status).toBe(403);
      expect((await visitor.auth('sign-out', {}, { origin })).status).toBe(403);
      expect(await visitor.history()).toEqual([]);
    },
  );

  test('behind a TLS proxy the public origin is trusted and the cookie is secure', async () => {
    const origin = 'https://quiz.example';
    const proxied = await openSite(await scratchSettings({ SPECIMEN_URL: `${origin}/` }));
    const response = await new Visitor(proxied.origin).auth('sign-in/anonymous', {}, { origin });
    expect(response.headers.getSetCookie()[0]).toMatch(/^__Secure-.*; Secure/);
  });

  test('an oversized request is refused unread', async () => {
    const visitor = new Visitor(site.origin);
    const response = await visitor.auth('sign-up/email', { name: 'x'.repeat(MAX_BODY_BYTES) });
    expect(response.status).toBe(413);
  });
});

describe('several servers', () => {
  test('with one database and one secret share their learners', async () => {
    const settings = await scratchSettings({ SPECIMEN_SECRET: randomUUID() });
    const [one, two] = await times(2, () => openSite({ ...settings, dataFolder: scratchFolder() }));
    if (!one || !two) throw new Error('a server is missing');
    const visitor = await one.guest();
    const id = await visitor.practise();
    visitor.origin = two.origin;
    expect(await visitor.history()).toEqual([id]);
  });

  test('that are unrelated do not overwrite each other’s cookie', async () => {
    const guests = [await site.guest(), await (await openSite()).guest()];
    expect(new Set(guests.map(({ cookie }) => cookie.split('=')[0])).size).toBe(2);
  });
});
