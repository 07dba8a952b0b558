import { describe, expect, test } from 'vitest';
import { DAY_MS, dateOfDay, startOfStudyDay, studyDayOf } from '../study/day';
import type { Pace, Rating } from '../study/events';
import { apply, rebuild, UNSEEN, type Schedule } from '../study/schedule';

const PACE: Pace = {
  retention: 0.9,
  learningSteps: [1, 10],
  relearningSteps: [10],
  spreadSeed: null,
  leechLapses: 8,
  suspendLeeches: false,
};

function rate(schedule: Schedule, rating: Rating, at: Date, zone = 'UTC', pace = PACE) {
  return apply(schedule, { kind: 'rate', rating, pace }, { at, day: studyDayOf(at, zone) });
}

/** Rates each time that the card falls due, and gives the intervals in whole days. */
function follow(ratings: readonly Rating[], start: string, zone = 'UTC', pace = PACE) {
  let at = new Date(start);
  let schedule = UNSEEN;
  const intervals = ratings.map((rating) => {
    const today = studyDayOf(at, zone);
    schedule = rate(schedule, rating, at, zone, pace);
    at = schedule.dueAt ?? startOfStudyDay(schedule.dueDay ?? NaN, zone);
    return (schedule.dueDay ?? today) - today;
  });
  return { intervals, schedule };
}

// The figures are those of the tests of py-fsrs, the reference implementation of FSRS-6.
describe('FSRS', () => {
  test.each(['UTC', 'America/Los_Angeles', 'Asia/Kathmandu', 'Pacific/Kiritimati'])(
    'gives the reference intervals in %s',
    (zone) => {
      const ratings = [3, 3, 3, 3, 3, 3, 1, 1, 3, 3, 3, 3, 3] as const;
      const { intervals } = follow(ratings, '2022-11-29T12:30:00Z', zone);
      expect(intervals).toEqual([0, 2, 11, 46, 163, 498, 0, 0, 2, 4, 7, 12, 21]);
    },
  );

  test('gives the reference stability and difficulty', () => {
    let at = Date.parse('2022-11-29T12:30:00Z');
    let schedule = UNSEEN;
    for (const [index, days] of [0, 0, 1, 3, 8, 21].entries()) {
      schedule = rate(schedule, index === 0 ? 1 : 3, new Date((at += days * DAY_MS)));
    }
    expect(Math.abs(schedule.stability - 53.62691)).toBeLessThan(0.0001);
    expect(Math.abs(schedule.difficulty - 6.3574867)).toBeLessThan(0.0001);
  });

  test('sees one evening as one day, though midnight passes in UTC or at home', () => {
    expect(follow([3, 3], '2026-06-01T23:55:00Z', 'America/New_York').intervals).toEqual([0, 2]);
    expect(follow([3, 3], '2026-06-01T23:55:00-04:00', 'America/New_York').intervals).toEqual([
      0, 2,
    ]);
  });

  test('gives shorter intervals for a higher retention', () => {
    const [, , usual = 0] = follow([3, 3, 3], '2026-06-01T12:00Z').intervals;
    const [, , keen = 0] = follow([3, 3, 3], '2026-06-01T12:00Z', 'UTC', {
      ...PACE,
      retention: 0.97,
    }).intervals;
    expect(keen).toBeLessThan(usual);
  });

  test('spreads cards out by their seeds, and each one the same way every time', () => {
    const spread = (spreadSeed: string) =>
      follow([3, 3, 3, 3], '2026-06-01T12:00Z', 'UTC', { ...PACE, spreadSeed }).intervals.at(-1);
    expect(new Set([...'abcdefgh'].map(spread)).size).toBeGreaterThan(2);
    expect(spread('a')).toBe(spread('a'));
  });

  test('takes a rating on a day before the last, as after a flight to the west', () => {
    const first = rate(UNSEEN, 3, new Date('2026-06-01T17:00Z'), 'Pacific/Auckland');
    const second = rate(first, 3, new Date('2026-06-01T17:10Z'), 'America/Los_Angeles');
    expect(dateOfDay(first.lastDay ?? 0)).toBe('2026-06-02');
    expect(dateOfDay(second.dueDay ?? 0)).toBe('2026-06-03');
  });
});

test.each([
  ['Europe/Berlin', '2026-03-28', '2026-03-28T03:00Z', 23],
  ['Europe/Berlin', '2026-10-24', '2026-10-24T02:00Z', 25],
  ['America/New_York', '2026-03-07', '2026-03-07T09:00Z', 23],
  ['America/New_York', '2026-10-31', '2026-10-31T08:00Z', 25],
  // Its clocks change at 4 am itself.
  ['Europe/Helsinki', '2026-03-28', '2026-03-28T02:00Z', 23],
  ['Europe/Helsinki', '2026-10-24', '2026-10-24T01:00Z', 25],
  ['Australia/Lord_Howe', '2026-10-03', '2026-10-02T17:30Z', 23.5],
  ['Asia/Kolkata', '2026-01-01', '2025-12-31T22:30Z', 24],
])('in %s, the day %s begins at %s and has %d hours', (zone, date, begins, hours) => {
  const start = Date.parse(begins);
  const end = start + hours * 3_600_000;
  const day = Date.parse(date) / DAY_MS;
  const days = [start - 1, start, end - 1, end].map((at) => studyDayOf(new Date(at), zone));
  expect(days).toEqual([day - 1, day, day, day + 1]);
  expect([day, day + 1].map((each) => startOfStudyDay(each, zone).getTime())).toEqual([start, end]);
});

test('a leech is marked at the threshold, and suspended again at each half of it', () => {
  const pace = { ...PACE, leechLapses: 4, suspendLeeches: true };
  const at = new Date('2026-06-01T12:00Z');
  let schedule = rate(UNSEEN, 4, at);
  const suspensions = [1, 2, 3, 4, 5, 6].map(() => {
    const lapsed = rate(schedule, 1, at, 'UTC', pace);
    schedule = { ...rate(lapsed, 3, at, 'UTC', pace), suspended: false };
    return [lapsed.leech, lapsed.suspended].map(Number).join('');
  });
  expect(suspensions).toEqual(['00', '00', '00', '11', '10', '11']);
});

test('an undone entry leaves no trace but the revision', () => {
  const moment = { at: new Date('2026-06-01T12:00Z'), day: 20_605, isUndone: false };
  const good = { ...moment, event: { kind: 'rate', rating: 3, pace: PACE } } as const;
  const undo = { ...moment, event: { kind: 'undo' } } as const;
  expect(rebuild([good, { ...good, isUndone: true }, undo])).toEqual({
    ...rebuild([good]),
    revision: 3,
  });
});
