import { describe, expect, test } from 'vitest';
import { gradeAnswer } from '..';
import { givensOf } from '../kit/haskell/entailment';
import { readConstraint } from '../kit/haskell/read';
import { readTypes } from '../kit/read-types';
import type { Variant } from '../presentation';
import { questionType } from '../registry';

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

describe('erasure-checkcast', () => {
  const casts = (text: string) => questionType('erasure-checkcast').parse(text);
  const key = {
    subject: { places: [] },
    answer: casts('A: Dog, C: Animal, D: Animal then Swimmer'),
    mistakes: [
      {
        misconception: 'cast-to-own-type',
        answer: casts('A: Dog, B: Dog, C: Dog, D: Animal then Swimmer'),
      },
      { misconception: 'erasure-inserts-nothing', answer: [] },
    ],
    reasons: { B: 'B is thrown away.', C: 'C goes into a variable.', D: 'D has two bounds.' },
  };
  scores('erasure-checkcast', key, [
    ['d: animal, swimmer; c: ANIMAL; a: dog', 1, null],
    ['A: Dog, C: Animal', 2 / 3, null],
    ['A: Dog, C: Animal, D: Swimmer, Animal', 2.5 / 3, null],
    ['A: Dog, B: Dog, C: Dog, D: Animal, Swimmer', 2.5 / 4, 'cast-to-own-type'],
    ['A: Dog, C: Dog, D: Animal, Swimmer', 2.5 / 3, 'cast-to-own-type'],
    ['A: Dog, Cat, C: Animal, D: Animal, Swimmer', 2.5 / 3, null],
    ['A: Dog, B: Object, C: Animal, D: Animal, Swimmer', 3 / 4, null],
    ['none', 0, 'erasure-inserts-nothing'],
  ]);

  test('feedback gives the reason at each place that is wrong, and at no other', () => {
    const text = 'A: Dog, B: Dog, C: Dog, D: Animal, Swimmer, H: Dog';
    const { feedback } = gradeAnswer(
      { type: 'erasure-checkcast', key } as unknown as Variant,
      text,
    );
    expect(feedback).toMatch(
      /B is thrown away. C goes into a variable. There is no place H. Textbooks/,
    );
    expect(feedback).not.toMatch(/two bounds/);
  });
});

describe('erasure-bound', () => {
  const signature = (text: string) => questionType('erasure-bound').parse(text);
  const key = {
    subject: { owner: 'Pen', method: 'pick' },
    answer: signature('Animal pick(List, Animal[], long)'),
    mistakes: [
      { misconception: 'erases-to-object', answer: signature('Object pick(List, Object[], long)') },
      {
        misconception: 'type-arguments-survive',
        answer: signature('Animal pick(List<Animal>, Animal[], long)'),
      },
    ],
  };
  scores('erasure-bound', key, [
    ['(Ljava/util/List;[LAnimal;J)LAnimal;', 1, null],
    ['animal Pick(LIST l, animal... rest, long n)', 1, null],
    ['Animal pick(List, Animal[], Long)', 0.75, null],
    ['Animal pick(List, Animal, long)', 0.75, null],
    ['Animal pick(List, Animal[])', 0.75, null],
    ['Animal pick(List, Animal[], long, int)', 0.8, null],
    ['Animal other(List, Animal[], long)', 0.8, null],
    ['Animal pick(List<Animal>, Animal[], long)', 0.75, 'type-arguments-survive'],
    ['Object pick(List, Object[], long)', 0.5, 'erases-to-object'],
    ['Animal pick(List, Object[], long)', 0.75, 'erases-to-object'],
    ['void pick()', 0, null],
  ]);
});

describe('erasure-boxing', () => {
  const key = {
    subject: null,
    answer: { boxings: 5, unboxings: 3 },
    mistakes: [{ misconception: 'counted-per-run', answer: { boxings: 8, unboxings: 3 } }],
  };
  scores('erasure-boxing', key, [
    ['3 unboxings, 5 boxings', 1, null],
    ['5, 4', 0.5, null],
    ['8, 3', 0.5, 'counted-per-run'],
    ['3, 5', 0, null],
  ]);
});

describe('erasure-bridge', () => {
  const bridges = (text: string) => questionType('erasure-bridge').parse(text);
  const key = {
    subject: null,
    answer: bridges('Farm: Object adopt(), Zoo: Object adopt(), Animal adopt()'),
    mistakes: [
      {
        misconception: 'bridge-inherited',
        answer: bridges('Farm: Object adopt(), Zoo: Animal adopt()'),
      },
    ],
  };
  scores('erasure-bridge', key, [
    ['Zoo.adopt()LAnimal; Zoo.adopt()Ljava/lang/Object; farm: object adopt()', 1, null],
    ['Farm: Object adopt(), Object adopt(), Zoo: Object adopt(), Animal adopt()', 1, null],
    ['Farm: Object adopt(), Zoo: Animal adopt()', 2 / 3, 'bridge-inherited'],
    ['Farm: Object adopt(), Zoo: Object adopt(), Dog adopt()', 2.5 / 3, null],
    ['Farm: Object adopt(), int count(List), Zoo: Object adopt(), Animal adopt()', 3 / 4, null],
    ['none', 0, null],
  ]);
  scores('erasure-bridge', { subject: null, answer: [], mistakes: [] }, [
    ['none', 1, null],
    ['Farm: Object adopt()', 0, null],
  ]);
});

describe('erasure-output', () => {
  const run = (text: string) => questionType('erasure-output').parse(text);
  const key = {
    subject: null,
    answer: run('walk dog, feed cat, throws at line 30'),
    mistakes: [
      { misconception: 'cast-to-own-type', answer: run('walk dog, throws at line 28') },
      { misconception: 'erasure-inserts-nothing', answer: run('walk dog, feed cat, walk cat') },
      { misconception: 'overload-by-class', answer: run('walk dog, pat cat, throws at line 30') },
    ],
  };
  scores('erasure-output', key, [
    ['walk dog feed cat ClassCastException line 30', 1, null],
    ['walk dog, feed cat, throws at line 31', 0.6, null],
    ['walk dog, pat cat, throws at line 30', 0.7, 'overload-by-class'],
    ['throws at line 30', 0.4, null],
    ['walk dog, throws at line 28', 0.3, 'cast-to-own-type'],
    ['feed dog, throws at line 28', 0, 'cast-to-own-type'],
    ['walk dog, feed cat, walk cat', 0.4, 'erasure-inserts-nothing'],
  ]);
  scores('erasure-output', { subject: null, answer: run('walk dog, feed cat'), mistakes: [] }, [
    ['walk dog, feed cat', 1, null],
    ['walk dog, feed cat, throws at line 30', 0.6, null],
    ['walk dog, walk cat', 0.5, null],
    ['something else', 0, null],
  ]);
});

/** A context, with the library's instances for lists, `Maybe`, pairs and `Int`. */
function haskellSetting(...context: string[]) {
  const instances = ['Eq', 'Ord', 'Show'].flatMap((owner) =>
    ['[a]', '(Maybe a)', '(a, b)', 'Int'].map((type) => {
      const head = readConstraint(`${owner} ${type}`);
      const premises = head.type.args.map((variable) => ({ class: owner, type: variable }));
      return { name: `$f${owner}${head.type.name}`, head, context: premises, isWritten: false };
    }),
  );
  const classes = ['Eq', 'Ord', 'Show'].map((name) => ({
    name,
    superclasses: name === 'Ord' ? ['Eq'] : [],
  }));
  return { classes, instances, givens: givensOf(context.map(readConstraint)) };
}

function keyOf(type: string, subject: unknown, right: string, mistakes: Record<string, string>) {
  const { parse } = questionType(type);
  return {
    subject,
    answer: parse(right),
    mistakes: Object.entries(mistakes).map(([misconception, text]) => ({
      misconception,
      answer: parse(text),
    })),
  };
}

describe('ghc-dfun', () => {
  const within = { binding: 'same', setting: haskellSetting('Ord a') };
  const constraint = readConstraint('Eq [Maybe a]');
  const right = '$fEq[] ($fEqMaybe ($p1Ord $dOrd))';
  const forward = keyOf(
    'ghc-dfun',
    { ...within, asks: 'dictionary', callee: '==', line: 4, constraint },
    right,
    { 'superclass-is-parameter': '$fEq[] ($fEqMaybe $dEq)', 'instance-takes-nothing': '$fEq[]' },
  );
  scores('ghc-dfun', forward, [
    ['$feqlist ($FEQMAYBE ($p1Ord $dOrd_a1B2))', 1, null],
    ['$p1Ord ($fOrd[] ($fOrdMaybe $dOrd))', 0.75, null],
    ['$fEq[] ($fEqMaybe $dEq)', 0.5, 'superclass-is-parameter'],
    ['$fEqMaybe ($fEq[] ($p1Ord $dOrd))', 0.5, null],
    ['$fEq[] $fEqMaybe $p1Ord $dOrd', 0.5, null],
    ['$fEqList', 0.25, 'instance-takes-nothing'],
    ['$dOrd', 0, null],
    ['[Maybe a]', 0, null],
  ]);

  test.each([
    ['$fEq[] $fEqMaybe $p1Ord $dOrd', '`$fEq[]` takes 1 argument, and you give it 3.'],
    ['$fEq[] ($fEqMaybe $dOrd)', '`Eq a` is needed, but `$dOrd` is for `Ord a`.'],
    ['$p1Ord $dOrd', '`Eq [Maybe a]` is needed, but `$p1Ord` selects `Eq a` here.'],
    ['$p1Ord ($fOrd[] ($fOrdMaybe $dOrd))', 'Yours proves the constraint too'],
    ['[Maybe a]', 'You give a type, and the question asks for a dictionary.'],
  ])('%s is told what is wrong', (answer, feedback) => {
    expect(gradeAnswer({ type: 'ghc-dfun', key: forward }, answer).feedback).toContain(feedback);
  });

  const reverse = { ...within, asks: 'type', class: 'Eq', dictionary: forward.answer.term };
  scores('ghc-dfun', keyOf('ghc-dfun', reverse, '[Maybe a]', { 'nesting-reversed': 'Maybe [a]' }), [
    ['List (maybe a)', 1, null],
    ['Eq [Maybe a]', 1, null],
    ['[Maybe b]', 2 / 3, null],
    ['Maybe [a]', 1 / 3, 'nesting-reversed'],
    ['Int', 0, null],
    [right, 0, null],
  ]);
});

describe('dictionary-translation', () => {
  const call = (tag: string, callee: string, ...needs: string[]) => ({
    tag,
    callee,
    needs: needs.map(readConstraint),
  });
  const subject = {
    binding: 'report',
    template: [],
    setting: haskellSetting('Ord a', 'Show b'),
    calls: [
      call('B', '==', 'Eq [a]'),
      call('C', 'show', 'Show b'),
      call('D', 'tag', 'Show [b]', 'Ord a'),
    ],
  };
  const answer = (parameters: string, ord: string, show: string, eq = `$fEq[] ($p1Ord ${ord})`) =>
    `A: ${parameters}; B: ${eq}; C: ${show}; D: ($fShow[] ${show}) ${ord}`;
  const right = answer('$dOrd $dShow', '$dOrd', '$dShow');
  const key = keyOf('dictionary-translation', subject, right, {
    'superclass-is-parameter': answer('$dOrd $dShow $dEq', '$dOrd', '$dShow', '$fEq[] $dEq'),
    'subclass-dictionary-serves': answer('$dOrd $dShow', '$dOrd', '$dShow', '$fEq[] $dOrd'),
  });
  const otherProof = answer('o s', 'o', 's', '$p1Ord ($fOrdList o)');
  scores('dictionary-translation', key, [
    [right, 1, null],
    [answer('d1 d2', 'd1', 'd2'), 1, null],
    [answer('d D', 'd', 'D'), 1, null],
    [answer('$dShow $dOrd', '$dShow', '$dOrd'), 1, null],
    [answer('$d_a1B2 $d_a1B3', '$d_a1B2', '$d_a1B3'), 1, null],
    [answer('$dOrd_a1B2 $dShow_a1B3', '$dOrd', '$dShow'), 1, null],
    [otherProof, 1, null],
    [answer('$dShow $dOrd', '$dOrd', '$dShow'), 0.75, null],
    [answer('d2 d1', 'd1', 'd2'), 0.75, null],
    [answer('', 'd1', 'd2'), 0.75, null],
    [answer('o s', 'o', 's', '$fEq[] o'), 0.75, 'subclass-dictionary-serves'],
    [answer('$dEq $dOrd $dShow', '$dOrd', '$dShow', '$fEq[] $dEq'), 0.5, 'superclass-is-parameter'],
    [answer('e o s', 'o', 's', '$fEq[] e'), 0.5, 'superclass-is-parameter'],
    [answer('d1 d2', '$dOrd', '$dShow'), 0.25, null],
    [answer('d d', 'd', 'd'), 0.25, null],
    [`${right}; E: $dOrd`, 0.8, null],
    ['A: $dOrd $dShow', 0.25, null],
    ['A: $dEq $dShow', 0, null],
    ['A: $fEqInt $fShowInt', 0, null],
  ]);

  test('feedback says which proof GHC picks, and why a blank is wrong', () => {
    const feedbackOn = (text: string) =>
      gradeAnswer({ type: 'dictionary-translation', key }, text).feedback;
    expect(feedbackOn(answer('o s', 'o', 's'))).toBe('Yes: every blank is right.');
    expect(feedbackOn(otherProof)).toContain(
      'B is valid, though GHC picks `$fEq[] ($p1Ord $dOrd)`.',
    );
    expect(feedbackOn(answer('o s', 'o', 's', '$fEq[] s'))).toContain(
      'B: `Eq a` is needed, but `s` is for `Show b`.',
    );
  });
});

describe('dictionary-output', () => {
  const key = keyOf('dictionary-output', { turns: 0 }, 'iced tea\n5.0', {
    'numbers-default-to-integer': 'iced tea\n5',
  });
  scores('dictionary-output', key, [
    ['Iced tea, 5.0', 1, null],
    ['iced tea\n5', 0.5, 'numbers-default-to-integer'],
    ['iced tea\n5 0', 0.5, null],
    ['tea', 0, null],
  ]);
});

describe('size-sharing', () => {
  const key = {
    subject: { functions: ['ship', 'pack', 'label', 'weigh'] },
    answer: [1, 2, 3, 4],
    mistakes: [
      { misconception: 'padding-ignored', answer: [1, 2, 3, 5] },
      { misconception: 'body-per-type', answer: [1, 3, 5, 8] },
    ],
  };
  scores('size-sharing', key, [
    ['D: 4, C: 3, B: 2, A: 1', 1, null],
    ['1 2 3 5', 0.75, 'padding-ignored'],
    ['1 3 5 8', 0.25, 'body-per-type'],
    ['1 3 5 7', 0.25, 'body-per-type'],
    ['1 2 3', 0.75, null],
    ['1 2 3 4 5', 0.8, null],
    ['4 3 2 1', 0, null],
  ]);
});

describe('clr-bodies', () => {
  const subject = { method: 'Program.Weigh', anchor: { name: 'string', args: [] } };
  const right = 'A: int, uint, __Canon, Boxed<__Canon>';
  const key = keyOf('clr-bodies', subject, `${right}; B: Book, int[]`, {
    'same-layout-shares': 'A: int, __Canon, Boxed<__Canon>; B: Book, int[]',
    'class-of-value-specialised': `${right}, int[]; B: Book`,
  });
  scores('clr-bodies', key, [
    ['A: Weigh<boxed<Canon>>, Canon, UInt32, int; B: Weigh<int[]>, string, book', 1, null],
    ['A: int, __Canon, Boxed<__Canon>; B: Book, int[]', 0.875, 'same-layout-shares'],
    [`${right}, int[]; B: Book`, 0.625, 'class-of-value-specialised'],
    [`${right}, __Canon; B: Book, int[]`, 0.875, null],
    [`${right}; B: none`, 0.5, 'class-of-value-specialised'],
    [right, 0.5, 'class-of-value-specialised'],
    ['A: Book, string; B: int', 0, null],
  ]);
  scores('clr-bodies', keyOf('clr-bodies', subject, `${right}; B: none`, {}), [
    [`${right}; B: string`, 1, null],
    [`${right}; B: int`, 0.5, null],
    [right, 0.5, null],
  ]);
});
