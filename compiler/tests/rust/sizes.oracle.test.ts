import { Diagnostic } from '@specimen/compiler';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { askRustcAlone } from '../../../oracle/rustc';
import { compiler } from '../compiler';
import { rust } from './cases';

const DECLARATIONS = `
struct Pair<A, B>(A, B);
enum Light { Red, Amber, Green }
enum Only<T> { It(T) }
enum Middle<T> { Before, Has(T), After }
enum Late<T, U> { First, Second, Has(T, U) }
enum Either<A, B> { Left(A), Right(B, u8), Neither }
`;

const { type } = fc.letrec((tie) => ({
  type: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(
      ...['u8', 'i16', 'f32', 'u64', 'u128', 'bool', 'char', '()', 'Light', '&u8', '&str'],
    ),
    fc.constantFrom('String', 'Box<u8>', 'std::cmp::Ordering', 'std::ops::RangeInclusive<u16>'),
    fc
      .tuple(
        fc.constantFrom(
          ...['Option<A>', 'Option<A>', 'Only<A>', 'Middle<A>', '[A; 3]', '[A; 0]'],
          ...['(A, B, u8)', 'Pair<A, B>', 'Late<A, B>', 'Either<A, B>', 'Result<A, B>'],
        ),
        tie('type'),
        tie('type'),
      )
      .map(([shape, A, B]) => shape.replace(/\b[AB]\b/g, (name) => (name === 'A' ? A : B))),
  ),
}));

function program(types: readonly string[]) {
  const lines = types.map((one) => `show("${one}", size_of::<${one}>(), align_of::<${one}>());`);
  return `${DECLARATIONS}
fn show(name: &str, size: usize, align: usize) { println!("{name} {size} {align}"); }
fn main() {\n${lines.join('\n')}\n}`;
}

function isMeasured(one: string) {
  try {
    return (
      'instances' in
      compiler.analyze(rust(`${DECLARATIONS} const SIZE: usize = size_of::<${one}>();`)).facts
    );
  } catch (error) {
    if (error instanceof Diagnostic && error.message.startsWith('the layout of')) return false;
    throw error;
  }
}

test("sizes and alignments are rustc's, or refused", async () => {
  const types = [...new Set(fc.sample(type, { seed: 1, numRuns: 2500 }))];
  const measured = types.filter(isMeasured);
  expect(measured.length).toBeGreaterThan(types.length * 0.7);
  const verdict = await askRustcAlone(program(measured));
  const { stdout } = await compiler.build(rust(program(measured))).run();
  expect(stdout.split('\n')).toEqual(verdict.run.stdout.split('\n'));
});
