import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { passwordHashing } from '../auth/hashing';
import { dispatch } from '../http/dispatch';
import { Lane, noteUrgentArrival } from '../http/lane';
import { listen, stopListening } from '../http/listen';
import { listStaticFiles } from '../http/static-files';
import { GRACE_MS } from '../papers/deadlines';
import { nextPollMs } from '../papers/polling';
import { afterwards, scratchFolder } from './support/scratch';
import { openSite, refusal, times, Visitor } from './support/site';

const site = await openSite();

test('a lane begins a few in each turn, in order', async () => {
  const [lane, begun] = [new Lane(2), [] as number[]];
  for (const number of [1, 2, 3]) lane.join(() => begun.push(number));
  await setImmediate();
  expect(begun).toEqual([1, 2]);
  await setImmediate();
  expect(begun).toEqual([1, 2, 3]);
});

test('a lane stands aside while connections are being accepted', async () => {
  const [lane, server] = [new Lane(1, Infinity), createServer()];
  const { port } = await listen(server, '127.0.0.1', 0);
  afterwards(() => stopListening(server));
  let accepted = 0;
  server.on('connection', () => accepted++);
  const clients = Array.from({ length: 20 }, () => connect(Number(port), '127.0.0.1'));
  await once(server, 'connection');
  const acceptedFirst = await new Promise((resolve) => lane.join(() => resolve(accepted)));
  for (const client of clients) client.destroy();
  expect(acceptedFirst).toBeGreaterThan(2);
});

test('a lane stands aside for saves, but not for ever', async () => {
  const [patient, hasty, begun] = [new Lane(1, Infinity), new Lane(1, 5), [] as string[]];
  patient.join(() => begun.push('patient'));
  hasty.join(() => begun.push('hasty'));
  while (begun.length === 0) {
    noteUrgentArrival();
    await setImmediate();
  }
  expect(begun).toEqual(['hasty']);
  await setImmediate();
  expect(begun).toEqual(['hasty', 'patient']);
});

test('while the lanes stand still, a save is answered and the playground’s excess is refused', async () => {
  const visitor = await site.guest();
  const lanes = Lane.prototype as unknown as { schedule(): void };
  const standing = vi.spyOn(lanes, 'schedule').mockReturnValue();
  const refusals: unknown[] = [];
  const flood = times(40, () =>
    visitor.api.playground.closure.query().catch((error) => refusals.push(error)),
  );
  try {
    await expect.poll(() => refusals.length, { timeout: 60_000 }).toBe(8);
    expect(refusals[0]).toMatchObject(refusal('TOO_MANY_REQUESTS'));
    const save = {
      id: 'none',
      writer: 'w',
      base: 0,
      revision: 1,
      answer: '',
      form: '',
      seconds: 0,
    };
    await expect(visitor.api.responses.save.mutate(save)).rejects.toMatchObject(
      refusal('NOT_FOUND'),
    );
  } finally {
    const held = new Set(standing.mock.contexts as (typeof lanes)[]);
    standing.mockRestore();
    for (const lane of held) lane.schedule();
  }
  await flood;
  expect(refusals).toHaveLength(8);
});

test.each([
  ['no input', 'papers.examInProgress', ''],
  ['an input', 'attempts.read', '{"type":"mono-instances","text":"i32, é"}'],
  ['a wrong input', 'papers.get', '{"setId":7}'],
  ['a refusal', 'papers.get', '{"setId":"none"}'],
])('a plain call with %s is answered as tRPC’s own adapter answers it', async (_, name, body) => {
  const visitor = await site.guest();
  const answers = ['', '?through-the-adapter'].map(async (query) => {
    const response = await visitor.post(`/api/trpc/${name}${query}`, body);
    return [response.status, response.headers.get('cache-control'), await response.json()];
  });
  expect(await answers[0]).toEqual(await answers[1]);
});

test('a call that is not JSON is refused', async () => {
  expect((await (await site.guest()).post('/api/trpc/papers.get', '{"setId":')).status).toBe(400);
});

describe('a session', () => {
  const whoIs = (cookie: string) => site.auth.identify(new Headers({ cookie }));

  test('needs our signature', async () => {
    const { cookie } = await site.guest();
    const [unsigned = ''] = cookie.split(/\.(?=[^.]*$)/);
    const [, another] = (await site.guest()).cookie.split(/\.(?=[^.]*$)/);
    expect(await whoIs(`theme=dark; ${cookie}`)).not.toBeNull();
    for (const wrong of [unsigned, `${unsigned}.`, `${unsigned}.${another}`, `${unsigned}.%`]) {
      expect(await whoIs(wrong)).toBeNull();
    }
  });

  test('ends when it expires', async () => {
    const { cookie } = await site.guest();
    const where = { userId: (await whoIs(cookie))?.id };
    await site.db.session.updateMany({ where, data: { expiresAt: new Date(Date.now() - 1) } });
    expect(await whoIs(cookie)).toBeNull();
  });
});

test('a new password is hashed while the database is free', async () => {
  const hashing = vi.spyOn(passwordHashing, 'hash').mockImplementation(async () => {
    await site.db.$transaction((tx) => tx.user.count());
    return 'made beforehand';
  });
  const credentials = { name: '', email: 'new@example.test', password: 'long enough' };
  const response = await new Visitor(site.origin).auth('sign-up/email', credentials);
  hashing.mockRestore();
  expect(response.status).toBe(200);
  expect(await site.db.account.count({ where: { password: 'made beforehand' } })).toBe(1);
});

test('static files come compressed to those who take it, and no other file comes at all', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'static', '[id]'), { recursive: true });
  writeFileSync(join(folder, 'static', '[id]', 'page.js'), 'page');
  writeFileSync(join(folder, 'outside.js'), 'outside');
  const files = listStaticFiles(folder);
  const server = createServer(dispatch(site, files, (_, response) => response.end('a page')));
  const { origin } = await listen(server, '127.0.0.1', 0);
  afterwards(() => stopListening(server));
  async function get(path: string, encoding: string) {
    const headers = { 'accept-encoding': encoding };
    const response = await fetch(`${origin}/_next/static/${path}`, { headers });
    return [response.headers.get('content-encoding'), await response.text()];
  }
  expect(await get('%5Bid%5D/page.js', 'br, gzip;q=0.5')).toEqual(['gzip', 'page']);
  expect(await get('%5Bid%5D/page.js?v=1', 'gzip;q=0')).toEqual([null, 'page']);
  expect(await get('..%2Foutside.js', 'gzip')).toEqual([null, 'a page']);
});

test.each([0, 0.4, 0.999])(
  'a page asks just before its end, and next after the grace (%d)',
  (chance) => {
    const asked: number[] = [];
    for (let left = 61_234; left >= -GRACE_MS; asked.push(left)) {
      left -= nextPollMs('sitting', left, chance);
    }
    const [beforeEnd = NaN, afterGrace = NaN] = asked.slice(-2);
    expect(beforeEnd).toBeGreaterThanOrEqual(0);
    expect(beforeEnd).toBeLessThanOrEqual(5000);
    expect(afterGrace).toBeGreaterThan(-GRACE_MS - 5002);
    expect(asked.length).toBeLessThanOrEqual(5);
  },
);
