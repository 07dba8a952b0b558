/** One real server as its operator sees it: its headers, its log, and how it stops. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { Browser } from '@/bench/live/browser';
import { PASSWORD, seedCourse, seedExam } from '@/bench/live/course';
import { Examinee } from '@/bench/live/examinee';
import { LiveServer } from '@/bench/live/server';
import { variantOf } from '../../attempts/variants';
import { afterwards } from '../support/scratch';
import { logOf } from './log-lines';
import { queryPostgres, startCluster } from './postgres';

const PATIENTLY = { timeout: 60_000 };
/** It is part of every secret that the test makes up. */
const MARK = 'hush';

const cluster = await startCluster();
const url = await cluster.createDatabase();
const query = (sql: string, ...values: unknown[]) => queryPostgres(url, sql, values);
const server = new LiveServer({
  env: {
    DATABASE_URL: Object.assign(new URL(url), { password: `${MARK}-database` }).href,
    SPECIMEN_SECRET: `${MARK}-${randomUUID()}`,
    SPECIMEN_LOG_LEVEL: 'debug',
  },
});
afterwards(() => server.remove());
await server.start();
const course = await seedCourse(server, 2);
const setId = await seedExam(server, course);
const [examinee, classmate] = course.learners.map(
  ({ cookie }) => new Examinee(new Browser(server, cookie), setId),
);
if (!examinee || !classmate) throw new Error('the course has no learners');
const { browser } = examinee;
await Promise.all([examinee.start(), classmate.start()]);

describe('security headers', () => {
  test('are on every kind of response', async () => {
    const page = await browser.get('/courses');
    const replies = [
      page,
      await browser.get(/\/_next\/static\/[^"]+\.js/.exec(page.text)?.[0] ?? ''),
      await browser.get('/nowhere'),
      await browser.get('/sign-in/'),
      await browser.get('/api/health'),
      await browser.post('/api/trpc/courses.list', ''),
      await browser.post('/api/auth/sign-in/email', '{}'),
      await browser.post('/api/trpc/courses.list', ' '.repeat(2 ** 20 + 1)),
    ];
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 404, 308, 200, 200, 400, 413]);
    for (const { headers } of replies) {
      expect(headers).toMatchObject({
        'content-security-policy': expect.stringMatching(/script-src 'self' 'nonce-[\w-]+';/),
        'referrer-policy': 'same-origin',
        'x-content-type-options': 'nosniff',
        'x-frame-options': 'DENY',
      });
      expect(headers).not.toHaveProperty('strict-transport-security');
    }
  });

  test('give each page’s inline scripts a new nonce, which the client cannot choose', async () => {
    const chosen = {
      'content-security-policy': "script-src 'nonce-mine'",
      'x-specimen-nonce': 'mine',
    };
    const nonces = new Set<string | undefined>();
    for (const path of ['/courses', '/courses', '/nowhere']) {
      const { headers, text } = await browser.get(path, chosen);
      const nonce = /'nonce-(.+?)'/.exec(String(headers['content-security-policy']))?.[1];
      nonces.add(nonce);
      const inline = text.match(/<script(?![^>]* src=)[^>]*>/g) ?? [];
      expect(new Set(inline)).toEqual(new Set([`<script nonce="${nonce}">`]));
    }
    expect(nonces.size).toBe(3);
  });
});

describe('the log', () => {
  async function lineFor(requestId: unknown) {
    const find = () => logOf(server).find((line) => line.requestId === requestId && line.route);
    await expect.poll(find, PATIENTLY).toBeDefined();
    return find();
  }

  /** Resolves to the errors that `fail` put in the log, of which there must be one. */
  async function errorsFrom(fail: () => Promise<unknown>) {
    const before = logOf(server).length;
    await fail().catch(() => undefined);
    const errors = () =>
      logOf(server)
        .slice(before)
        .filter(({ err }) => err);
    await expect.poll(errors, PATIENTLY).not.toEqual([]);
    return JSON.stringify(errors());
  }

  test.each([
    [`/reset/${MARK}?next=${MARK}`, '/reset/[token]'],
    [`/setup/${MARK}`, '/setup/[token]'],
    [`/teach/${MARK}`, '/teach/[token]'],
    [`/invitation/${MARK}`, '/invitation/[token]'],
    [`/join/${MARK}`, '/join/[code]'],
    [`/join/${MARK}%E0%A4%A`, '/join/[code]'],
    [`/${MARK}`, '*'],
    [`/_next/static/${MARK}.js`, '/_next/static/*'],
    [`/api/trpc/${MARK}.${MARK}`, '/api/trpc/[trpc]'],
    [`/api/trpc/papers.get?input=${MARK}`, '/api/trpc/papers.get'],
    [`/api/sets/${setId}/export?seed=${MARK}`, '/api/sets/[id]/export'],
  ])('knows request %# by its route', async (path, route) => {
    const claims = { 'x-request-id': MARK, 'x-forwarded-for': MARK, referer: MARK };
    const { status, headers } = await browser.get(path, claims);
    expect(await lineFor(headers['x-request-id'])).toMatchObject({
      time: expect.stringMatching(/^\d{4}-/),
      client: '127.0.0.1',
      method: 'GET',
      route,
      status,
      ms: expect.any(Number),
    });
  });

  test('has the code of an error in which PostgreSQL and Prisma quote an answer', async () => {
    await query(`
      CREATE FUNCTION quote() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE '%', NEW; END $$;
      CREATE TRIGGER quote BEFORE UPDATE ON "Response" FOR EACH ROW EXECUTE FUNCTION quote();
    `);
    const answer = `${MARK}\n    at ${MARK} (/${MARK}.js:1:1)`;
    expect(await errorsFrom(() => examinee.save(0, answer))).toContain('"code":"P0001"');
    await query('DROP TRIGGER quote ON "Response"');
    expect(await examinee.save(0, answer)).toEqual({ outcome: 'saved' });
  });

  test('has the code of one in which they quote a new account to better-auth', async () => {
    await query(
      'CREATE TRIGGER quote BEFORE INSERT ON "User" FOR EACH ROW EXECUTE FUNCTION quote()',
    );
    const account = JSON.stringify({
      name: MARK,
      email: `${MARK}@example.test`,
      password: `${MARK}-password`,
    });
    const signUp = () => new Browser(server).post('/api/auth/sign-up/email', account);
    expect(await errorsFrom(signUp)).toContain('"code":"P0001"');
    await query('DROP TRIGGER quote ON "User"');
    expect((await signUp()).status).toBe(200);
    const broken = await new Browser(server).post('/api/auth/sign-in/email', `{"password":${MARK}`);
    expect(broken.ok).toBe(false);
  });

  test('has the type of an error in which JSON or zod quotes a key, from a page or a procedure', async () => {
    const where = 'id = (SELECT "variantId" FROM "Response" WHERE id = $1)';
    const id = classmate.questions[0]?.id;
    const [{ body }] = await query(`SELECT body FROM "Variant" WHERE ${where}`, id);
    const store = (text: string) =>
      query(`UPDATE "Variant" SET body = $2 WHERE ${where}`, id, text);

    await store(MARK);
    expect(await errorsFrom(() => classmate.openPage())).toContain('"type":"SyntaxError"');
    await store(JSON.stringify({ ...JSON.parse(body), language: MARK, [MARK]: MARK }));
    expect(await errorsFrom(() => classmate.handIn())).toContain('"type":"ZodError"');
    await store(body);
    await classmate.handIn();
  });

  test('has an error from a database that has gone', async () => {
    await cluster.stop();
    const errors = await errorsFrom(() => examinee.save(0, MARK));
    await browser.get(`/invitation/${MARK}`);
    await cluster.start();
    expect(errors).toContain('cannot reach its database');
  });

  test('holds no answer, key, seed, password, cookie or link after all that', async () => {
    const link = /\/setup\/(\w+)/.exec(server.output)?.[1] ?? '';
    await new Browser(server).signIn({ email: course.instructor.email, password: PASSWORD });
    const { headers } = await browser.open(`/setup/${link}`);
    await lineFor(headers['x-request-id']);

    const variants = await server.withDatabase((db) => db.variant.findMany());
    const sessions = await query('SELECT token FROM "Session"');
    const secrets = [
      ...[MARK, PASSWORD, link, course.instructor.email],
      ...sessions.map(({ token }) => token),
      ...variants.map(({ seed }) => String(seed)),
      // A short answer might be part of any line by chance.
      ...variants.map((row) => variantOf(row).answer).filter(({ length }) => length > 10),
      ...variants.map((row) => JSON.stringify(variantOf(row).source).slice(1, 40)),
    ];
    expect(secrets.filter((secret) => server.errors.includes(secret))).toEqual([]);
    expect(server.output).toMatch(/^Specimen is running at \S+\nTo teach with it, .*\n$/);
  });
});

describe('a signal', () => {
  /** Resolves once the server has the head of a save, to a function that sends the body. */
  async function beginSave(answer: string) {
    const body = JSON.stringify(examinee?.type(1, answer));
    const sent = request(`${server.origin}/api/trpc/responses.save`, {
      method: 'POST',
      headers: {
        cookie: browser.cookie,
        expect: '100-continue',
        'content-type': 'application/json',
        'content-length': body.length,
      },
    });
    const answered = once(sent, 'response').then(([response]) => json(response), String);
    await once(sent, 'continue');
    return () => (sent.end(body), answered);
  }

  async function untilStopping() {
    const health = async () => (await browser.get('/api/health')).text;
    await expect.poll(health, PATIENTLY).toBe('{"status":"stopping"}');
    expect(await browser.get('/api/health')).toMatchObject({
      status: 503,
      headers: { connection: 'close' },
    });
  }

  test('lets a save in flight finish, while health says that the server is stopping', async () => {
    // Browsers open connections ahead of need, and those hold nothing up.
    const unused = connect(Number(new URL(server.origin).port), '127.0.0.1').resume();
    const finish = await beginSave('just in time');
    const stopped = server.stop();
    await untilStopping();
    expect(await finish()).toEqual({ result: { data: { outcome: 'saved' } } });
    expect(await stopped).toBe(0);
    unused.destroy();

    expect(await query(`SELECT 1 FROM "Response" WHERE answer = 'just in time'`)).toHaveLength(1);
    const events = () => logOf(server).flatMap(({ msg }) => (msg === 'Request' ? [] : [msg]));
    await expect.poll(() => events().slice(-2), PATIENTLY).toEqual(['Stopping', 'Stopped']);
  });

  test('and a second one end the server without waiting', async () => {
    await server.start();
    await beginSave('never sent');
    const stopped = server.stop('SIGINT');
    await untilStopping();
    process.kill(server.pid, 'SIGINT');
    expect(await stopped).toBe(130);
  });
});
