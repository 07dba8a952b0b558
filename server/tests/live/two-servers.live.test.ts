/**
 * Two processes on one PostgreSQL. The witness is the database: a trigger records who made each
 * variant, closed each paper and graded each answer. It can also hold a server at a chosen one of
 * those writes, in the middle of its transaction, for the test to kill it there.
 */
import { randomUUID } from 'node:crypto';
import { Client } from 'pg';
import { beforeEach, expect, test } from 'vitest';
import { Browser } from '@/bench/live/browser';
import { PASSWORD, seedCourse, seedExam } from '@/bench/live/course';
import { Examinee } from '@/bench/live/examinee';
import { LiveServer } from '@/bench/live/server';
import { variantOf } from '../../attempts/variants';
import { AUTH_LIMITS } from '../../auth/checks';
import { WRONG_CODES } from '../../courses/code';
import { requireSharedSecret } from '../../shared-secret';
import { afterwards } from '../support/scratch';
import { logOf } from './log-lines';
import { queryPostgres, startCluster } from './postgres';

const PATIENTLY = { timeout: 120_000, interval: 100 };
const SECRET = randomUUID();
const LEARNERS = 15;

const cluster = await startCluster();
const url = await cluster.createDatabase();
const query = (sql: string, ...values: unknown[]) => queryPostgres(url, sql, values);

function serverNamed(name: string, env: object = { SPECIMEN_SECRET: SECRET }) {
  const server = new LiveServer({
    env: { DATABASE_URL: `${url}?application_name=${name}`, ...env },
  });
  afterwards(() => server.remove());
  return Object.assign(server, { name });
}

const [one, two] = [serverNamed('one'), serverNamed('two')];
const servers = [one, two];
const startBoth = () => Promise.all(servers.map((each) => each.isRunning || each.start()));
await startBoth();
const course = await seedCourse(one, LEARNERS);

await query(`
  CREATE TABLE deeds (deed TEXT, subject TEXT, server TEXT);
  CREATE TABLE trap (deed TEXT, after INT);
  CREATE FUNCTION witness() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    PERFORM pg_advisory_xact_lock_shared(1) FROM trap
      WHERE deed = TG_NAME AND after <= (SELECT count(*) FROM deeds WHERE deed = TG_NAME);
    INSERT INTO deeds VALUES (TG_NAME, NEW.id, current_setting('application_name'));
    RETURN NEW;
  END $$;
  CREATE TRIGGER made AFTER INSERT ON "Response" FOR EACH ROW EXECUTE FUNCTION witness();
  CREATE TRIGGER closed AFTER UPDATE OF "closedAt" ON "Paper" FOR EACH ROW EXECUTE FUNCTION witness();
  CREATE TRIGGER graded AFTER UPDATE OF status ON "Response" FOR EACH ROW EXECUTE FUNCTION witness();
`);
beforeEach(() => query('TRUNCATE deeds, trap'));

type Deed = 'made' | 'closed' | 'graded';

async function tally(deed: Deed) {
  const [counts] = await query(
    `SELECT count(*)::int AS times, count(DISTINCT subject)::int AS subjects,
       array_agg(DISTINCT server) AS servers FROM deeds WHERE deed = $1`,
    deed,
  );
  return counts;
}

/** Calls `begin`, and kills a server that is about to do `deed` once it has been done `after` times. */
async function killDuring(deed: Deed, after: number, begin: () => Promise<unknown>) {
  const holder = new Client(url);
  await holder.connect();
  try {
    await holder.query('SELECT pg_advisory_lock(1)');
    await holder.query('INSERT INTO trap VALUES ($1, $2)', [deed, after]);
    await begin();
    const held = `SELECT application_name AS name FROM pg_stat_activity WHERE wait_event = 'advisory'`;
    const caught = async () => (await holder.query(held)).rows[0]?.name;
    await expect.poll(caught, PATIENTLY).toBeDefined();
    const [victim, survivor] = (await caught()) === one.name ? [one, two] : [two, one];
    await victim.kill();
    return { victim, survivor };
  } finally {
    await holder.end();
  }
}

/** An exam of two questions, which a learner lacks until it is published through the API. */
async function draftExam() {
  const { sets } = new Browser(one, course.instructor.cookie).api;
  const { courseId } = course;
  const exam = { courseId, requestId: randomUUID(), title: 'Exam', kind: 'exam' } as const;
  const setId = await sets.create.mutate(exam);
  const drill = { kind: 'type', id: 'erasure-bound', level: 1 } as const;
  await sets.addItems.mutate({ setId, requestId: randomUUID(), drill, count: 2, points: 1 });
  const publishOn = (server: LiveServer) =>
    new Browser(server, course.instructor.cookie).api.sets.publish.mutate({ setId });
  return { setId, publishOn };
}

function linesAbout(setId: string, msg: string, among = servers) {
  return among.flatMap(logOf).filter((line) => line.setId === setId && line.msg === msg);
}

async function untilGenerated(setId: string) {
  await expect.poll(() => linesAbout(setId, 'Generated a set'), PATIENTLY).not.toEqual([]);
}

/** Its learners have started, on the two servers by turns. */
async function examUnderWay() {
  const setId = await seedExam(one, course);
  const examinees = course.learners.map(
    ({ cookie }, index) => new Examinee(new Browser(index % 2 ? two : one, cookie), setId),
  );
  await Promise.all(examinees.map((each) => each.start()));
  const expire = `UPDATE "Paper" SET "endsAt" = '2020-01-01' WHERE "setId" = $1 AND id <> $2`;
  const runOutOfTime = (spared = '') => query(expire, setId, spared);
  return { setId, examinees, runOutOfTime };
}

async function expectEachClosedOnce() {
  await expect.poll(async () => (await tally('closed')).subjects, PATIENTLY).toBe(LEARNERS);
  expect(await tally('closed')).toMatchObject({ times: LEARNERS });
  expect(await tally('graded')).toMatchObject({ times: 2 * LEARNERS, subjects: 2 * LEARNERS });
}

test('started together on an empty database, each prints a set-up link that works on the other', async () => {
  for (const [printer, other] of [servers, servers.toReversed()]) {
    const token = /\/setup\/(\w+)/.exec(printer?.output ?? '')?.[1] ?? '';
    const { admin } = new Browser(other ?? one).api;
    expect(await admin.openLink.query({ purpose: 'setup', token })).not.toBeNull();
  }
});

test('guesses at a password or a course code are counted together', async () => {
  const { email, cookie } = course.instructor;
  const byTurns = <Result>(count: number, ask: (browser: Browser) => Promise<Result>) =>
    Promise.all(
      Array.from({ length: count }, (_, n) => ask(new Browser(n % 2 ? two : one, cookie))),
    );

  const allowed = AUTH_LIMITS.signInsPerAccountPerMinute;
  const guess = JSON.stringify({ email, password: `not ${PASSWORD}` });
  const replies = await byTurns(allowed + 2, (each) => each.post('/api/auth/sign-in/email', guess));
  expect(replies.map(({ status }) => status).sort()).toEqual([
    ...Array(allowed).fill(401),
    429,
    429,
  ]);

  const refusals = await byTurns(WRONG_CODES.points + 2, ({ api }) =>
    api.courses.join.mutate({ code: 'AAAAA-AAAAA' }).catch((error) => error.data.code),
  );
  expect(refusals.filter((code) => code === 'TOO_MANY_REQUESTS')).toHaveLength(2);
});

test('a set is generated by one server, once', async () => {
  const { setId, publishOn } = await draftExam();
  await publishOn(two);
  await untilGenerated(setId);
  expect(linesAbout(setId, 'Generating a set')).toMatchObject([{ variants: 2 * LEARNERS }]);
  expect(await tally('made')).toEqual({
    times: 2 * LEARNERS,
    subjects: 2 * LEARNERS,
    servers: [expect.any(String)],
  });
});

test('papers whose time is up are closed and graded once', async () => {
  await (await examUnderWay()).runOutOfTime();
  await expectEachClosedOnce();
});

test('if the server that is generating a set is killed, the other makes just the rest', async () => {
  const { setId, publishOn } = await draftExam();
  const { survivor } = await killDuring('made', 15, () => publishOn(one));
  const { times: stored } = await tally('made');
  expect(stored).toBeGreaterThan(0);

  await untilGenerated(setId);
  expect(linesAbout(setId, 'Generating a set', [survivor])).toMatchObject([
    { variants: 2 * LEARNERS - stored },
  ]);
  expect(await tally('made')).toMatchObject({ times: 2 * LEARNERS, servers: ['one', 'two'] });
  const { sets } = new Browser(survivor, course.instructor.cookie).api;
  expect(await sets.generation.query({ setId })).toMatchObject({
    made: 2 * LEARNERS,
    wanted: 2 * LEARNERS,
    error: null,
  });
});

test('a learner moves between them mid-exam, and goes on when one is killed while closing papers', async () => {
  await startBoth();
  const { setId, examinees, runOutOfTime } = await examUnderWay();
  const [mover] = examinees;
  if (!mover) throw new Error('the exam has no learners');
  const [first, second] = await one.withDatabase(async (db) => {
    const rows = await db.response.findMany({
      where: { id: { in: mover.questions.map(({ id }) => id) } },
      include: { variant: true },
      orderBy: { item: { position: 'asc' } },
    });
    return rows.map((row) => ({ ...row, key: variantOf(row.variant).answer }));
  });
  if (!first || !second) throw new Error('the paper has no questions');

  const saved = { outcome: 'saved' };
  const early = mover.type(0, 'a first thought');
  expect(await mover.send(early)).toEqual(saved);
  const { msLeft } = await mover.clock();
  mover.browser.server = two;
  expect((await mover.clock()).msLeft).toBeLessThanOrEqual(msLeft ?? 0);
  expect(await mover.start()).toMatchObject([
    { id: first.id, draft: { answer: 'a first thought' } },
    { id: second.id },
  ]);
  expect(await mover.save(0, first.key)).toEqual(saved);
  // A late copy of the earlier save, which reaches the first server, changes nothing.
  mover.browser.server = one;
  expect(await mover.send(early)).toMatchObject({ outcome: 'conflict' });

  const { victim, survivor } = await killDuring('graded', 7, () => runOutOfTime(first.paperId));
  const last = mover.type(1, second.key);
  mover.browser.server = victim;
  await expect(mover.send(last)).rejects.toThrow();
  mover.browser.server = survivor;
  expect(await mover.send(last)).toEqual(saved);
  await mover.handIn();

  await expectEachClosedOnce();
  const marks = 'SELECT status FROM "Response" WHERE "paperId" = $1';
  expect(await query(marks, first.paperId)).toEqual(Array(2).fill({ status: 'correct' }));
  const open = 'SELECT id FROM "Paper" WHERE "setId" = $1 AND "closedAt" IS NULL';
  expect(await query(open, setId)).toEqual([]);
});

test('a server that has made a secret of its own refuses to join them', async () => {
  await expect(serverNamed('three', {}).start()).rejects.toThrow(
    /error: this database is served with another secret.* SPECIMEN_SECRET.* --new-secret/,
  );
});

test('once a new secret is accepted, the old one is refused', async () => {
  const another = randomUUID();
  await one.withDatabase(async (db) => {
    await requireSharedSecret(db, another, true);
    await requireSharedSecret(db, another, false);
    await expect(requireSharedSecret(db, SECRET, false)).rejects.toThrow('another secret');
  });
});

test('health follows the database down and up', async () => {
  const browser = new Browser(one.isRunning ? one : two);
  const health = async () => {
    const { status, text } = await browser.get('/api/health');
    return [status, text];
  };
  expect(await health()).toEqual([200, '{"status":"ok"}']);
  await cluster.stop();
  expect(await health()).toEqual([503, '{"status":"no-database"}']);
  await cluster.start();
  await expect.poll(health, PATIENTLY).toEqual([200, '{"status":"ok"}']);
});
