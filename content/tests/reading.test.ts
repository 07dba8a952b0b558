import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ANSWER_LIMIT_BYTES, questionTypes, readAnswer } from '..';
import { named, printType, REFERENCE, TUPLE, type Type } from '../kit/types';

function readsAs(type: string, cases: Record<string, string[]>) {
  const rows = Object.entries(cases).flatMap(([meaning, texts]) =>
    texts.map((text) => [text, meaning]),
  );
  test.each(rows)('%j reads as %j', (text, understood) => {
    expect(readAnswer(type, text)).toEqual({ readable: true, understood });
  });
}

function refuses(type: string, cases: [text: string, message: RegExp][]) {
  test.each(cases)('%j is unreadable', (text, message) => {
    expect(readAnswer(type, text)).toEqual({
      readable: false,
      message: expect.stringMatching(message),
    });
  });
}

describe('mono-instances', () => {
  readsAs('mono-instances', {
    'u8, Boxed<bool>': [
      'u8,Boxed<bool>',
      'u8 Boxed < bool >',
      'u8;\r\nBoxed<bool>;\r\n',
      '{u8, Boxed<bool>}',
      '[u8, Boxed<bool>]',
      '[[u8], [Boxed<bool>]]',
      '<u8>, <Boxed<bool>>',
      '(u8), ((Boxed<(bool)>))',
      'U8 and Boxed::<Bool>.',
      '- u8\n- Boxed<bool>',
      '1. u8\n2) Boxed<bool>',
      '“u8”, ‘Boxed<bool>’',
      '`u8`, `Boxed<bool>`',
      '```rust\nu8\nBoxed<bool>\n```',
      'T = u8, T = Boxed<bool>',
      '2 instances: u8 | Boxed<bool>',
      'weigh: u8, Boxed<bool,>,',
      'u8，Boxed＜bool＞',
      'u\u00ad8, Boxed⟨bool⟩',
      'u8, crate::Boxed(bool)',
    ],
    'weigh::<u8>, weigh::<Boxed<bool>>': [
      'weigh<u8> weigh<Boxed<bool>>',
      'weigh::<u8>(), main::weigh::<Boxed<bool>>()',
      '(weigh::<u8>, weigh :: <Boxed<bool>>)',
      'weigh(u8), weigh[Boxed<bool>]',
      'weigh<T = u8>, weigh<T=Boxed<bool>>',
    ],
    '&str': ["&'static str", '&’static str', '& str', "&'a str"],
    'Option<Vec<&&str>>': ['std::option::Option<alloc::vec::Vec<&&str>>', 'option<vec<& &str>>'],
    '(u8, bool)': ['(u8,bool)', '((u8, bool,))', '{(u8, bool)}'],
    'u8, bool, char': ['(u8, bool, char)'],
    'Grams, (u8, u8)': ['Grams (u8, u8)'],
    '[u8; 2], &[u8], &mut u8': ['[u8;2] &[u8] &mut u8', '[[u8; 2], &[u8], &mut u8]'],
    none: ['None', 'nothing', '{}', '[]', '∅', '0'],
  });
  refuses('mono-instances', [
    ['Boxed<u8', /Expected `>`, but the line ends/],
    ['Boxed<u8>>', /Expected a type, but there is `>`/],
    ['Boxed<>', /needs a type/],
    ['int, float', /`int` is not a Rust type/],
    ['3', /each instance’s type/],
    [`${'Boxed<'.repeat(40)}u8${'>'.repeat(40)}`, /nested more than 32/],
  ]);

  test('any printed list of types reads back as itself', () => {
    const { type } = fc.letrec<{ type: Type }>((tie) => ({
      type: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom('u8', 'bool', 'Grams').map((name) => named(name)),
        fc
          .tuple(fc.constantFrom('Boxed', 'Vec', REFERENCE), tie('type'))
          .map(([name, arg]) => named(name, arg)),
        fc.tuple(tie('type'), tie('type')).map((pair) => named(TUPLE, ...pair)),
      ),
    }));
    const separator = fc.constantFrom(', ', '\n', ' ; ', ' ');
    fc.assert(
      fc.property(fc.array(type, { minLength: 1 }), separator, (types, between) => {
        const texts = types.map(printType);
        expect(readAnswer('mono-instances', texts.join(between))).toEqual({
          readable: true,
          understood: texts.join(', '),
        });
      }),
      { seed: 1 },
    );
  });
});

describe('mono-polyrec', () => {
  readsAs('mono-polyrec', {
    'builds with 4 instances': [
      'builds 4',
      'Builds: 4',
      'builds4',
      'yes, 4',
      'It compiles, with four instances.',
      'finite (4)',
      '4 instances',
      'does not diverge; 4',
      'no error, 4',
      'builds, 04',
    ],
    'diverges at line 12': [
      'diverges 12',
      'No. Line 12',
      'line 12',
      'infinite, L12',
      'It doesn’t build: line 12',
      'does not compile (12)',
      'fails to build, line twelve',
      'build error on line 12',
      'DIVERGES\r\n#12',
      'diverges - line 12',
    ],
    'builds with 1 instance': ['builds 1'],
  });
  refuses('mono-polyrec', [
    ['7', /not clear whether it builds/],
    ['builds or diverges 7', /not clear whether it builds/],
    ['builds ', /how many instances/],
    ['builds -3', /how many instances/],
    ['builds 2.5', /how many instances/],
    ['diverges at line ', /line of the call/],
    ['diverges 5, 9, 12', /one whole number/],
  ]);
});

describe('mono-blowup', () => {
  readsAs('mono-blowup', {
    1024: ['1,024', '1 024', '1_024', '1\u202f024', '2^10', '2**10', '2¹⁰', '１０２４'],
    31: [
      '31.',
      '31.0',
      '(31)',
      '31 instances',
      'Total: 31',
      'thirty-one',
      '1+2+4+8+16',
      '2^5 − 1 = 31',
      '2 × 15 + 1',
    ],
    15: ['5*(5+1)/2', 'fifteen', '015'],
    0: ['none'],
  });
  refuses(
    'mono-blowup',
    ['many', '7 or 8', '7, 8', '3.5', '-4', '7/2', '1/0', '9^9^9^9', '2^n', '(3'].map((text) => [
      text,
      /one whole number/,
    ]),
  );
});

describe('mono-output', () => {
  readsAs('mono-output', {
    'iced tea\nwater please': [
      'Iced  tea \r\n\r\nWater please\r\n',
      '“iced tea”\n“water please”',
      'iced tea, water please.',
      'iced tea\\nwater please\\n',
      'iced tea / water please',
      '1. iced tea\n2. water please',
      '```\niced tea\nwater please\n```',
    ],
    nothing: ['none', '(no output)'],
  });
  refuses('mono-output', [['iced <tea>', /no `<` in it/]]);
});

describe.each(questionTypes)('$id', ({ id }) => {
  test('refuses an answer past the limit, counting bytes', () => {
    for (const text of [
      '1'.repeat(ANSWER_LIMIT_BYTES + 1),
      'é'.repeat(ANSWER_LIMIT_BYTES / 2 + 1),
    ]) {
      expect(readAnswer(id, text)).toEqual({
        readable: false,
        message: expect.stringContaining('10 KB'),
      });
    }
  });

  test('gives a short message, and no overflow, for a long run of any one thing', () => {
    for (const unit of ['(', '[', '{', '<', '&', 'A<', '2^', '1,', '9', 'x', 'a::', "&'"]) {
      const reading = readAnswer(id, unit.repeat(ANSWER_LIMIT_BYTES / unit.length));
      expect(reading.readable ? 0 : reading.message.length).toBeLessThan(300);
    }
  });

  test('reads its own echo of any text as the same answer', () => {
    const pieces = [
      ...'()[]{}<>&,;:=^-.\n "',
      'u8',
      'Boxed',
      'weigh',
      '7',
      'builds',
      'line',
      '::',
      'é',
    ];
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...pieces) }),
    );
    fc.assert(
      fc.property(text, (typed) => {
        const reading = readAnswer(id, typed);
        if (reading.readable) expect(readAnswer(id, reading.understood)).toEqual(reading);
        else expect(reading.message).not.toBe('');
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
