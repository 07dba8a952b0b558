/** What a pasted program may have that no generated one does. The keys are the real compilers'. */
import { loadCompiler } from '@specimen/compiler';
import { describe, expect, test } from 'vitest';
import { evidentLanguage } from '../pasting/text';
import { languageSchema } from '../presentation';
import { gradeAnswer } from '..';
import { questionsIn } from '../pasting';
import { promptAsText } from '../plain-text';
import { HASKELL, JAVA, RUNAWAY, RUST } from './own-programs';
import { programsIn } from './programs';

const compiler = await loadCompiler();

async function offered(text: string) {
  const offering = await questionsIn(compiler, text, null);
  if ('kind' in offering) throw new Error(offering.message);
  const named = (type, about) =>
    offering.outcomes.find((one) => {
      const asked = one.variant ?? one;
      return asked.type === type && (about === undefined || asked.about === about);
    });
  return {
    source: offering.program.source,
    variant: (type, about?) => named(type, about).variant,
    reason: (type, about?) => named(type, about).reason,
  };
}

const scores = (variant, ...answers) => answers.map((text) => gradeAnswer(variant, text).score);

describe('the text', () => {
  test('gives the same program with CRLF, a byte order mark, tabs or odd spaces', async () => {
    const damaged = `\ufeff${RUST.replaceAll('    ', '\t').replace('fn main', 'fn\u00a0ma\u200bin').replaceAll('\n', '\r\n')}\r\n`;
    expect((await offered(damaged)).source).toBe(RUST);
  });

  test('keeps Haskell’s layout, and the inside of a literal', async () => {
    const { source, variant } = await offered(
      'main = do\n\tprint 1\n        putStrLn "a\u00a0b"\n',
    );
    expect(source).toContain('\n        print 1\n        putStrLn "a\u00a0b"');
    expect(scores(variant('dictionary-output'), '1\na b')).toEqual([1]);
  });

  test.each([
    [
      RUST.replace('"done"', '“done”'),
      null,
      'invalid',
      /curly quotation mark/,
      { line: 36, column: 12 },
    ],
    [RUST.replace('-3', '–3'), null, 'invalid', /is a dash/, { line: 34, column: 28 }],
    [`// “fine”\nfn main() { let x: u8 = true; }`, null, 'invalid', /u8/, { line: 2, column: 25 }],
    ['class Box<T> { T value; }', null, 'invalid', /which language/, null],
    [' \n', 'java', 'invalid', /no program/, null],
    [`fn main() {}${'\n//'.repeat(150)}`, null, 'limit', /151 lines/, null],
    [
      `fn main() {}\n//${'x'.repeat(199)}`,
      null,
      'limit',
      /200 characters/,
      { line: 2, column: 201 },
    ],
    ['enum Colour { RED }', 'java', 'unsupported', /enum/, { line: 1, column: 1 }],
  ])('is rejected with its cause and place (%#)', async (text, language, kind, message, place) => {
    expect(await questionsIn(compiler, text, language)).toMatchObject({
      kind,
      message: expect.stringMatching(message),
      place,
    });
  });

  test.each(languageSchema.options)('of a %s program shows no other language', (language) => {
    const shown = programsIn(language, Infinity).map(({ text }) =>
      evidentLanguage(text, languageSchema.options),
    );
    expect(shown.filter((one) => one !== null && one !== language)).toEqual([]);
    expect(shown.filter((one) => one === language).length).toBeGreaterThan(0.9 * shown.length);
  });

  test('in another language than the one chosen says so', async () => {
    const { notes } = await questionsIn(compiler, JAVA, 'rust');
    expect(notes.at(-1).message).toBe('It was read as Rust, and looks like Java.');
  });
});

describe('Rust', async () => {
  const { variant } = await offered(RUST);

  test('a type may be named like the function', () => {
    const wrap = variant('mono-instances', '`wrap`');
    expect(scores(wrap, 'i32, Wrap<i32>', 'wrap::<Wrap<i32>> wrap<i32>', 'i32')).toEqual([
      1, 1, 0.5,
    ]);
  });

  test('an instance may have several types', () => {
    const method = variant('mono-instances', '`Pair::with`');
    expect(promptAsText(method.prompt)).toContain('the types `(A, B, C)`');
    const answers = [
      '(u8, &str, bool) (u8, &str, [i32; 2])',
      'with::<u8, &str, bool>',
      '(u8, &str, bool)',
      '(&str, u8, bool)',
    ];
    expect(scores(method, ...answers)).toEqual([1, 0.5, 0.5, 0]);
  });

  test('output keeps its punctuation and a last line with no end', () => {
    const right = '(1, true) (1, [1, 2])\nWrap(Wrap(-3))\narea: 4.0\ndone';
    const answers = [
      right.replaceAll(', ', ',').toUpperCase(),
      right.replace('-3', '3'),
      right.replace('\ndone', ''),
    ];
    expect(scores(variant('mono-output'), ...answers)).toEqual([1, 0.75, 0.75]);
  });

  test('a runaway is blamed by experiment', async () => {
    const runaway = await offered(RUNAWAY);
    expect(runaway.variant('mono-polyrec').answer).toBe('diverges at line 2');
    expect(runaway.reason('mono-instances')).toMatch(/does not build/);
  });

  test.each([
    ['mono-polyrec', RUNAWAY.replace('nest(y,', 'nest(Some(y),'), /lines 2 and 5, so no one call/],
    [
      'mono-instances',
      'fn f<T>(_: T) {}\nfn main() { let on = false; if on { f(1); } f(true); }',
      /differs between versions/,
    ],
    ['mono-instances', 'fn f<T>(_: T) {}\nfn main() { f(()); }', /would be misread/],
    ['mono-output', 'fn main() { println!("a"); panic!("b"); }', /fails before its end/],
    ['mono-output', 'fn main() { for i in 0..21 { println!("{i}"); } }', /21 lines/],
    ['mono-output', 'fn main() { loop { println!("{:>9000}", 1); } }', /stopped.*limit/],
    ['mono-output', 'fn main() { println!("a ~ b"); }', /Moodle cannot take/],
  ])('%s declines (%#)', async (type, text, reason) => {
    expect((await offered(text)).reason(type)).toMatch(reason);
  });
});

describe('Java', async () => {
  const { variant } = await offered(JAVA);

  test('names may have capitals, one letter, or an outer class', () => {
    const getValue = variant('erasure-bound', '`Node.getValue`');
    const answers = ['A getValue()', 'Zoo.A getValue()', '()LZoo$A;', 'Object getValue()'];
    expect(scores(getValue, ...answers)).toEqual([1, 1, 1, 0]);
    const bridges = [
      'B: int compareTo(Object)',
      'Zoo.B: int compareTo(Object)',
      'int Zoo$B.compareTo(Object)',
    ];
    expect(scores(variant('erasure-bridge'), ...bridges)).toEqual([1, 1, 1]);
  });

  test('an overload is named by its line', () => {
    const show = variant('erasure-bound', '`Zoo.show` on line 10');
    expect(show.answer).toBe('void show(List)');
    expect(promptAsText(show.prompt)).toContain('`Zoo.show` on line 10');
  });

  test('a written `next()` is no loop’s, and a call may start a line', () => {
    const casts = variant('erasure-checkcast', '`Zoo.main`');
    expect(casts.prompt.input.places.map(({ text }) => text)).toEqual([
      'node.getValue()',
      'node.getValue()',
      'x',
      'it.next()',
      'xs .get(0)',
      'xs.get(1)',
    ]);
    expect(casts.answer).toBe('A: B, C: Long, D: Long, E: Long, F: Long');
    expect(casts.key.reasons.C).toContain('hidden `next()`');
    expect(casts.key.reasons.D).not.toContain('hidden');
  });

  test('any wrapper counts, and the prompt says so', () => {
    const boxing = variant('erasure-boxing', '`Zoo.main`');
    expect(boxing.answer).toBe('2 boxings, 3 unboxings');
    expect(promptAsText(boxing.prompt)).not.toContain('Integer.valueOf');
  });

  test('only the last line can be the ending', () => {
    const printed = 'error: 3\nlist: [3]';
    const answers = [
      `${printed}\nClassCastException on line 26`,
      printed,
      `${printed}\nno exception`,
    ];
    expect(scores(variant('erasure-output'), ...answers)).toEqual([1, 0.6, 0.6]);
  });

  test.each([
    'System.out.println(new Object());',
    'System.out.println(new Object().hashCode());',
    'Set<Object> all = new HashSet<>(); all.add(new Main()); all.add("a"); for (Object o : all) System.out.println(o == "a");',
  ])('output that differs from run to run is declined: %s', async (body) => {
    const text = `import java.util.*;\nclass Main { public static void main(String[] args) {\n${body} } }`;
    expect((await offered(text)).reason('erasure-output')).toMatch(/identity hash codes/);
  });
});

describe('Haskell', async () => {
  const { variant } = await offered(HASKELL);

  test('equations share their parameters, and a callee may repeat', () => {
    const insert = variant('dictionary-translation', '`insert`');
    expect(promptAsText(insert.prompt).match(/insert __A__/g)).toHaveLength(2);
    expect(scores(insert, 'A: d; B: $p1Ord d; C: d; D: d; E: d')).toEqual([1]);
  });

  test('blanks follow the translation, and the prompt tells what the library has', () => {
    const mean = variant('dictionary-translation', '`mean`');
    const prompt = promptAsText(mean.prompt);
    expect(prompt).toContain('(div __C__ (sum __D__ xs)');
    expect(prompt).toContain('The superclasses of `Real` are `Num` and `Ord`, in that order.');
    expect(mean.answer).toContain(
      'C: $dIntegral\nD: $fFoldable[] ($p1Real ($p1Integral $dIntegral))',
    );
  });

  test.each([
    [
      'ghc-dfun',
      'module Same where\nsame :: (Eq a, Ord a) => a -> Bool\nsame x = x == x',
      /versions of GHC/,
    ],
    [
      'ghc-dfun',
      'data List a = Nil | Cons a (List a) deriving Show\nmain = print (Cons True Nil)',
      /Rename the type/,
    ],
    ['dictionary-translation', 'same x = x == x\nmain = print (same True)', /no signature/],
    [
      'dictionary-translation',
      'module Both where\nboth :: Show a => a -> String\nboth x = it x ++ it True where it y = show y',
      /local function/,
    ],
  ])('%s declines (%#)', async (type, text, reason) => {
    expect((await offered(text)).reason(type)).toMatch(reason);
  });
});
