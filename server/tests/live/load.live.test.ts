/** The load benchmark at a tiny size. It asserts on what was done, and not on how fast. */
import { expect, test } from 'vitest';
import { Browser } from '@/bench/live/browser';
import { seedCourse } from '@/bench/live/course';
import { withServer } from '@/bench/live/server';
import { rush } from '@/bench/load/rush';
import type { Scale } from '@/bench/load/scale';
import { sitAndHandIn } from '@/bench/load/sitting';

const TINY: Scale = {
  paper: { types: ['erasure-boxing', 'erasure-bound'], level: 1, saveEveryMs: 500 },
  classSize: 2,
  learners: 4,
  arrivalMs: 200,
  partMs: 500,
  floodPerSecond: 8,
  endingMs: 100,
  calls: 10,
};

test('the driver takes a class through an exam, a flood and a sign-in', () =>
  withServer({}, async (server) => {
    const starts = await rush(server, TINY);
    const [course, others] = [await seedCourse(server, 4), await seedCourse(server, 2)];
    const sitting = await sitAndHandIn(server, course, TINY, others);

    expect([...starts, ...sitting].flatMap(({ recorder }) => recorder.errors)).toEqual([]);
    expect(starts.map(({ recorder }) => recorder.count('first question'))).toEqual([2, 2, 2]);
    const [arriving, , flood, signingIn, ending] = sitting.map(({ recorder }) => recorder);
    expect(arriving?.count('first question')).toBe(4);
    expect([flood?.count('compilation'), flood?.count('refusal')]).toEqual([2, 2]);
    expect(signingIn?.count('sign-in')).toBe(2);
    expect([ending?.count('save'), ending?.count('hand-in')]).toEqual([4, 4]);
    expect(sitting[0]?.usage.peakMb).toBeGreaterThan(50);

    const visitor = new Browser(server);
    expect((await visitor.post('/api/trpc/bare', '{}')).status).toBe(404);
    visitor.close();
  }));
