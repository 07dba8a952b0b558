/** How the library fails. What it does otherwise is in library/, among the recorded programs. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIBRARY_SOURCES } from '../../languages/java/prelude';
import { Library } from '../../languages/java/symbols/library';
import { JAVA_GRAMMAR } from '../../languages/java/syntax/reader';
import { loadGrammar } from '../../syntax/grammar';
import { compiler, ENGINES, expectDiagnostic } from '../compiler';
import { java } from './cases';
import { exceptionIn, faults, FAULTS_VERDICT, programOf } from './library-faults';

const recorded = readFileSync(FAULTS_VERDICT, 'utf8').split('\n');

const build = (statements: string) => compiler.build(java(programOf(statements)));

test('every body type-checks, although a program checks only those that it reaches', async () => {
  const library = new Library(await loadGrammar(JAVA_GRAMMAR));
  const classes = [...LIBRARY_SOURCES.keys()].flatMap((name) => library.class(name).unit.classes());
  for (const method of classes.flatMap((one) => one.methods())) {
    expect(() => method.body(), `${method.owner.name}.${method.name}`).not.toThrow();
  }
});

test.each(faults)('throws what java throws: %s', async (statements) => {
  const program = build(statements);
  for (const engine of ENGINES) {
    const { stderr } = await program.run(engine);
    expect(exceptionIn(stderr)).toBe(recorded[faults.indexOf(statements)]);
  }
});

test.each([
  ['Math.pow(1.1, 3);', 'Math.pow(1.1, 3.0)'],
  ['Math.pow(3, 34);', 'Math.pow(3.0, 34.0)'],
  ['"é".toUpperCase();', 'classes and cases beyond ASCII'],
  ['new String(new byte[] {-1});', 'decoding bytes beyond ASCII'],
  ['"a b".split("\\\\s+");', 'the regular expression \\s+'],
  ['Double.parseDouble("1e5");', 'parsing "1e5"'],
  ['System.out.printf("early %x", 1);', 'the format specifier %x'],
  ['Arrays.asList(1).listIterator(1).next();', "moving an AbstractList's iterator past the end"],
  [
    'var set = new HashSet<Long>(); for (long i = 0; i < 11; i++) set.add(i << 32 | i); set.iterator();',
    'walking a hash table',
  ],
])('stops, and does not guess, at %s', async (statements, what) => {
  const { stdout, stderr } = await build(statements).run({});
  expect(stdout).toBe('');
  expect(exceptionIn(stderr)).toContain(`Specimen's Java library does not support ${what}`);
});

test.each([
  ['new TreeMap<String, String>();', 'java.util.TreeMap'],
  ['List.of(1).stream();', 'Collection.stream'],
  ['Object type = Integer.TYPE;', 'Integer.TYPE'],
  ['new String(new char[1], 0, 1);', 'constructor of `String`'],
  ['Set.of(1);', 'Set.of'],
])('refuses by name %s', (statements, message) =>
  expectDiagnostic('unsupported', { ...java(programOf(statements)), message }),
);

// The ranges that are cached are those of JLS 5.1.7 and the wrappers' `valueOf` documentation.
test.each([
  ['Object[] cached = {127, -128, 127L, (short) -128, (byte) 5, (char) 127, true};', 0],
  ['Object[] fresh = {128, -129, 128L, (short) 128, (char) 128, 0f, 0.0};', 7],
  ['new Integer(1); new Boolean(true); Double.valueOf("1");', 3],
  ['System.out.println(List.of("a").toString() + 1000 + 0.5 + new HashSet<>(List.of("b")));', 0],
])('counts the boxes that %s allocates', async (statements, boxes) => {
  const { counts } = await build(statements).run({ count: true });
  expect(counts?.boxes).toBe(boxes);
});
