import { describe, expect, test } from 'vitest';
import { gradeAnswer } from '..';
import { readTypes } from '../kit/read-types';
import type { Variant } from '../presentation';

type Case = [answer: string, score: number, misconception: string | null];

function scores(type: string, key: unknown, cases: Case[]) {
  test.each(cases)('%j scores %d (%s)', (answer, score, misconception) => {
    const status = { 0: 'wrong', 1: 'correct' }[score] ?? 'partial';
    expect(gradeAnswer({ type, key } as Variant, answer)).toMatchObject({
      status,
      score,
      misconception,
    });
  });
}

describe('mono-instances', () => {
  const right = 'u32, bool, Boxed<u32>, &str';
  const key = {
    subject: { function: 'weigh', alias: { name: 'Grams', type: { name: 'u32', args: [] } } },
    answer: readTypes(right),
    mistakes: [
      { misconception: 'direct-calls-only', answer: readTypes('u32, bool') },
      { misconception: 'unreachable-compiled', answer: readTypes(`${right}, char`) },
    ],
  };
  scores('mono-instances', key, [
    ['&str, Boxed<u32>, bool, u32', 1, null],
    ['Weigh::<u32>, weigh<bool>, boxed<u32>, weigh(&str)', 1, null],
    ['Grams, bool, Boxed<Grams>, &str', 1, null],
    ['u32, bool, &str', 0.75, null],
    ['u32, bool, Boxed<u32>, str', 0.5, null],
    ['pack::<u32>, bool, Boxed<u32>, &str', 0.5, null],
    ['bool, u32', 0.5, 'direct-calls-only'],
    ['u32, bool, &str, char', 0.5, 'unreachable-compiled'],
    [`${right}, Boxed<T>`, 0.75, 'parameter-as-argument'],
    [`${right}, bool`, 0.875, 'instance-per-call'],
    [`${right}, ${right}, ${right}`, 0.5, 'instance-per-call'],
    [`${right}, Grams`, 0.875, 'alias-is-new-type'],
    [`${right}, u8, i32, f64, Boxed<bool>`, 0, null],
    ['none', 0, null],
  ]);

  test('feedback names what is missing, what is extra, and the misconception', () => {
    const { feedback } = gradeAnswer(
      { type: 'mono-instances', key } as unknown as Variant,
      'u32, bool, &str, char',
    );
    expect(feedback).toMatch(
      /3 of the 4.*Missing: `Boxed<u32>`.*Not instantiated: `char`.*never reaches/,
    );
  });
});

describe('mono-polyrec', () => {
  const subject = { functions: ['pack', 'ship'] };
  const suspect = {
    misconception: 'any-growth-diverges',
    answer: { verdict: 'diverges', line: 5 },
  };
  scores(
    'mono-polyrec',
    { subject, answer: { verdict: 'builds', instances: 4 }, mistakes: [suspect] },
    [
      ['builds 4', 1, null],
      ['builds 5', 0.4, null],
      ['diverges 4', 0, 'any-growth-diverges'],
    ],
  );

  const ordinary = {
    misconception: 'stops-so-builds',
    answer: { verdict: 'builds', instances: 2 },
  };
  scores(
    'mono-polyrec',
    { subject, answer: { verdict: 'diverges', line: 9 }, mistakes: [suspect, ordinary] },
    [
      ['diverges 9', 1, null],
      ['diverges 5', 0.4, 'any-growth-diverges'],
      ['builds 9', 0, 'stops-so-builds'],
    ],
  );
});

describe('mono-blowup', () => {
  const mistakes = [
    { misconception: 'instance-per-call', answer: 15 },
    { misconception: 'last-function-only', answer: 4 },
    { misconception: 'main-counted', answer: 11 },
  ];
  scores('mono-blowup', { subject: { chain: [] }, answer: 10, mistakes }, [
    ['1 + 2 + 3 + 4', 1, null],
    ['15', 0, 'instance-per-call'],
    ['4', 0.5, 'last-function-only'],
    ['11', 0.5, 'main-counted'],
    ['9', 0, null],
  ]);
});

describe('mono-output', () => {
  const lines = (text: string) => text.split(', ').map((line) => line.split(' '));
  const key = {
    subject: null,
    answer: lines('tea, iced tea, fresh tea, fresh water'),
    mistakes: [
      {
        misconception: 'default-calls-default',
        answer: lines('tea, iced tea, fresh water, fresh water'),
      },
    ],
  };
  scores('mono-output', key, [
    ['tea\niced tea\nfresh tea\nfresh water', 1, null],
    ['tea iced tea fresh tea fresh water', 1, null],
    ['iced tea\nfresh tea\nfresh water', 0.75, null],
    ['tea\ntea\nfresh tea\nfresh water', 0.75, null],
    ['tea\niced tea\nfresh water\nfresh water', 0.75, 'default-calls-default'],
    ['fresh water\nfresh tea\niced tea\ntea', 0.25, null],
    ['tea\na\niced tea\nb\nfresh tea\nc\nfresh water\nd', 0.5, null],
    ['cocoa', 0, null],
  ]);
});
