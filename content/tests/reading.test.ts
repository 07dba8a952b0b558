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

describe('erasure-checkcast', () => {
  readsAs('erasure-checkcast', {
    'A: Dog, C: Animal': [
      'A: Dog\nC: Animal',
      'C: Animal; A: Dog',
      'a dog c animal',
      'A=Dog and C=Animal.',
      'A -> Dog, C → Animal',
      '(A) Dog, (C) Animal',
      'A: (Dog), C: (Animal)',
      'A. Dog\nC. Animal',
      '- A - Dog\n- C - Animal',
      'A: cast to Dog, B: no cast, C: checkcast Animal, D: none, E: -',
      'A is cast to Dog. B is not cast. C is cast to Animal.',
    ],
    'A: String, B: String': ['A, B: java.lang.String', 'A and B: java/lang/String'],
    'A: Dog[]': ['A: Dog [ ]', 'A: "[LDog;"'],
    'A: Box': ['A: Box<Dog>'],
    'A: T, B: Dog': ['A: T, B: Dog'],
    'B: Animal then Swimmer': [
      'B: Animal, Swimmer',
      'B: Animal & Swimmer',
      'B: Animal, B: Swimmer',
    ],
    none: ['None.', 'no casts', 'A: none'],
  });
  refuses('erasure-checkcast', [
    ['A, C', /Name the type to which C is cast/],
    ['A: \nC: Dog', /Name the type to which A is cast/],
    ['A: Dog, C', /Name the type to which C is cast/],
    ['Dog, Animal', /Say which place is cast to `Dog`/],
    ['line 12: Dog', /Say which place/],
  ]);
});

describe('erasure-bound', () => {
  readsAs('erasure-bound', {
    'Number pick(List, Number[], int)': [
      'Number pick(List,Number[],int);',
      'public static Number pick(final List items, Number... rest, int limit)',
      'java.lang.Number pick(java.util.List, java.lang.Number [], int)',
      'Number Pen.pick(List items, Number rest[], int limit) { return rest[0]; }',
      'number pick(list, number[], Int)',
      '<T extends Number & Comparable<T>> Number pick(\n  List, Number[], int)',
      'pick(List, Number[], int): Number',
      'Pen::pick(List, Number[], int) -> Number',
      'pick(Ljava/util/List;[Ljava/lang/Number;I)Ljava/lang/Number;',
      'Pen.pick:(Ljava/util/List;[Ljava/lang/Number;I)Ljava/lang/Number;',
      'Number pick(List, Number[], int);\n  descriptor: (Ljava/util/List;[Ljava/lang/Number;I)Ljava/lang/Number;',
    ],
    'Dog[] (long, Long)': [
      '(JLjava/lang/Long;)[LDog;',
      'descriptor: (J Ljava.lang.Long;) [LDog;',
      '(JLLong;)[LDog',
      '(long, Long) => Dog[]',
    ],
    'void ()': ['()V'],
    'List<? extends Dog> pick(Animal & Swimmer)': ['List< ? extends Dog > pick(Animal&Swimmer it)'],
  });
  refuses('erasure-bound', [
    ['pick(List, Number)', /Give the result type too/],
    ['(List, Number)', /Give the result type too/],
    ['Number, List', /Expected the parameters in brackets/],
    ['Number pick(List', /Expected `\)`, but the line ends/],
    ['Number pick(List) Object pick(List)', /Give one signature/],
  ]);
});

describe('erasure-boxing', () => {
  readsAs('erasure-boxing', {
    '3 boxings, 1 unboxing': [
      '3, 1',
      '3 1',
      '3/1',
      '(3, 1)',
      'three and one',
      '3 boxes and 1 unbox.',
      '1 unboxing, 3 boxings',
      'Unboxings: 1\nBoxings: 3',
      'autoboxing = 3; auto-unboxing = 1',
      '3 calls of valueOf, 1 of intValue',
      '1 + 2 = 3, 1',
    ],
    '2 boxings, 0 unboxings': ['2 boxings, no unboxings', '2, none'],
  });
  refuses('erasure-boxing', [
    ...['4', '3, 1, 2', '3 boxings', '3, 1 unboxing', '3 boxes, 1 box', '3 or 4', '-3, 1'].map(
      (text): [string, RegExp] => [text, /Give two numbers/],
    ),
    ['2.5, 1', /whole number/],
  ]);
});

describe('erasure-bridge', () => {
  readsAs('erasure-bridge', {
    'Kennel: void admit(Object)\nKennel: Object adopt()': [
      'Kennel: void admit(Object), Object adopt()',
      'In class Kennel:\n- public void admit(Object item)\n- public Object adopt()\nFarm: none',
      'void Kennel.admit(java.lang.Object); Object Kennel.adopt();',
      'Kennel.admit(Object): void and Kennel#adopt(): Object',
      'Kennel.admit(Ljava/lang/Object;)V\nKennel.adopt:()Ljava/lang/Object;',
      '1. void admit(Object) in Kennel\n2. Object adopt() in class Kennel',
      'kennel void admit(object)\nkennel object adopt()',
      'Kennel: public bridge synthetic void admit(Object o) { admit((Dog) o); } Object adopt()',
    ],
    'Kennel: Object adopt()\nLodge: Object adopt()': [
      'Kennel: Object adopt() Lodge: Object adopt()',
    ],
    none: ['None', 'no bridges.'],
  });
  refuses('erasure-bridge', [
    ['void admit(Object)', /Say which class has `void admit\(Object\)`/],
    ['Kennel.admit(Object)', /Give the result type too/],
    ['Kennel: (Ljava/lang/Object;)V', /Give the name of the method/],
    ['Kennel.admit', /Expected the parameters in brackets/],
  ]);
});

describe('erasure-output', () => {
  readsAs('erasure-output', {
    'walk dog\nfeed cat\nthrows at line 27': [
      'Walk dog, feed cat, then it throws on line 27.',
      'walk dog\nfeed cat\nClassCastException at line 27',
      'walk dog\nfeed cat\nline 27 throws a ClassCastException',
      'walk dog\nfeed cat\nLine 27: java.lang.ClassCastException',
      '1. walk dog\n2. feed cat\n3. CCE (27)',
      'walk dog / feed cat (throws: 27)',
      'walk dog\nfeed cat\nException in thread "main" java.lang.ClassCastException: class Cat cannot be cast to class Dog\n\tat Main.main(Main.java:27)',
    ],
    'throws at line 9': ['throws line 9', 'nothing; exception on line 9'],
    'walk dog': ['walk dog\nno exception', 'walk dog (does not throw)', 'walk dog, ends normally'],
  });
  refuses('erasure-output', [
    ['walk dog\nthrows', /Say which line throws/],
    ['walk dog\nline 27', /Say what happens on line 27/],
  ]);
});

describe('ghc-dfun', () => {
  readsAs('ghc-dfun', {
    '$fEq[] ($fEqMaybe $fEqInt)': [
      '$fEqList ($fEqMaybe $fEqInt)',
      '(($fEq [ ]) (($fEqMaybe)($fEqInt)))',
      '$fEq[]($fEqMaybe($fEqInt)).',
      '$fEq[] $ $fEqMaybe $fEqInt',
      'fEqList (fEqMaybe fEqInt)',
      '$fEq[] @(Maybe Int) ($fEqMaybe @Int $fEqInt)',
      '$fEq[] @ (Maybe [Int]) ($fEqMaybe @[Int] $fEqInt)',
      'GHC.Classes.$fEq[]\n  (GHC.Maybe.$fEqMaybe GHC.Classes.$fEqInt)',
      '$dEq_a1B2 = $fEq[] ($fEqMaybe $fEqInt)',
      'let { $dEq_a1B2 = $fEq[] ($fEqMaybe $fEqInt) } in',
      '“$fEq[] ($fEqMaybe $fEqInt)”',
    ],
    '$fEq(,) $fEq() ($p1Ord $dOrd)': [
      '$fEqTuple2 $fEqUnit ($p1Ord @a_a1B0 $dOrd_a1B2)',
      '$fEq( , ) @() @a $fEq( ) (p1Ord dOrd)',
      '($fEq(,) $fEq()) ($p1Ord $dOrd)',
      '$fEq(,)($fEq(), $p1Ord($dOrd))',
    ],
    '$fEq[] $fEqMaybe $fEqInt': ['$fEqList $fEqMaybe $fEqInt'],
    '$fEq[Maybe Int]': ['($fEq[Maybe Int])'],
    '[Maybe Int]': [
      'List (Maybe Int)',
      '[] (maybe int)',
      '([(Maybe (Int))])',
      '[GHC.Maybe.Maybe Int]',
    ],
    '(String, a)': ['([Char],a)', 'Tuple2 string a_a1B2', '(,) (List Char) a'],
    'Maybe ()': ['Maybe Unit', 'Maybe ( )'],
  });
  refuses('ghc-dfun', [
    ['$fEq[] ($fEqMaybe $fEqInt', /Expected `\)`, but the line ends\. Write a dictionary/],
    ['$fEq[] $fEqInt)', /there is `\)`/],
    ['$fEq[] @', /type argument is not finished/],
    ['Maybe<Int>', /there is `<`\. Write a type/],
    ['[Maybe Int', /Expected `\]`/],
  ]);
});

describe('dictionary-translation', () => {
  readsAs('dictionary-translation', {
    'A: $dOrd $dShow\nB: $fEq[] ($p1Ord $dOrd)': [
      'A: $dOrd $dShow; B: ($fEqList ($p1Ord $dOrd))',
      'b = $fEq[] ($p1Ord $dOrd), a = $dOrd, $dShow',
      '(A) dOrd dShow\n(B) fEq[] (p1Ord dOrd)\n(C)',
      'A) $dOrd $dShow\nB. $fEq[] @a ($p1Ord @a $dOrd)',
      '- __A__: \\ (@a) ($dOrd :: Ord a) ($dShow :: Show [b]) ->\n- __B__: $fEq[] $ $p1Ord $dOrd',
      '$dOrd $dShow\n$fEq[] ($p1Ord $dOrd)',
    ],
    "A: d d'\nC: ($fShow[] d) d'": ["A: d d'\nB:\nC: $fShow[] d, d'"],
    'A: a b\nB: $fEq(,) (a b)': ['A: a b B: $fEq(,) (a b)'],
    'A: a\nB: $fEq[] a': ['A: a\nB: $fEq[] (a)'],
  });
  refuses('dictionary-translation', [
    ['A:\nB:', /No blank is filled in\. Write a line for each blank/],
    ['A: d\nA: e', /Blank A is filled in twice/],
    ['A: d\nB: $fEq[] (d', /^Blank B: Expected `\)`/],
    ['d\nB: d', /does not start with a blank’s letter/],
  ]);
});

describe('dictionary-output', () => {
  readsAs('dictionary-output', {
    'iced tea\n5.0\n12': [
      '"Iced tea", 5.0, 12.',
      '1. iced tea\n2. 5.0\n3) 12',
      'iced tea\n5.0\n12.',
    ],
  });
});

describe.each(['dyn-vtable', 'size-sharing', 'strategy-tradeoff'])('%s', (type) => {
  readsAs(type, {
    'A: 3\nB: 1\nC: 32': [
      '3, 1, 32',
      '3 1 32',
      '3,1,32',
      '3; 1; 0x20',
      'three, one and 32',
      '3\r\n1\r\n24 + 8',
      'a=3 b=1 c=32',
      'C: offset 32 bytes, A: 3 bodies, B: just one copy',
      '(a) 3\n(b) 1\n(c) 24 + 8 * 1 = 32',
    ],
    'A: 0\nC: 2': ['A: none\nB:\nC: 2', 'A: no boxes; C: 2 indirect calls'],
  });
  refuses(type, [
    ['A: 3, A: 4', /Blank A is filled in twice/],
    ['A: 3, B: many', /Blank B: Give one whole number/],
    ['A: -1', /Blank A/],
    ['pack: 3, weigh: 4', /Write a number for each blank/],
    ['1 2 3 4 5 6 7 8 9', /more entries than blanks/],
  ]);
});

describe('clr-bodies', () => {
  readsAs('clr-bodies', {
    'A: int, __Canon, Boxed<__Canon>\nB: string, int[]': [
      'A: int __Canon Boxed < __Canon >; B: string and int []',
      'int, canon, Boxed<_Canon>\nString, Int32[]',
      'B = {System.String, System.Int32[]}, A = {int, System.__Canon, Boxed`1[System.__Canon]}',
      'A:\n1. int\n2. __Canon\n3. Boxed<__Canon>\nB:\n- string\n- int[]',
    ],
    'A: Weigh<uint>\nB: none': ['A: Program.Weigh[UInt32]\nB: nothing', 'a: Weigh<uint>, b: -'],
    'A: Pair<int, __Canon>': ['Pair<int,__Canon>'],
  });
  refuses('clr-bodies', [
    ['A: Boxed<int', /Blank A: Expected `>`/],
    ['A: 3', /Blank A: Expected a type/],
    ['A: int\nC: string', /only the blanks A and B/],
  ]);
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
    for (const unit of [
      '(',
      '[',
      '{',
      '<',
      '&',
      'A<',
      '2^',
      '1,',
      '9',
      'x',
      'a::',
      "&'",
      'A&',
      '(I',
      'it ',
      '[L',
      '$ ',
      '$fEq[] (',
      '@(',
    ]) {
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
      'A: Dog',
      'Dog.get()',
      '()V',
      'void ',
      'throws',
      'boxes',
      '$fEq',
      '$dOrd_a1B2',
      '$p1Ord ',
      '$',
      '@',
      'List',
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
