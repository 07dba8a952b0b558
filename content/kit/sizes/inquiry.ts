/**
 * Asks a Rust compiler for sizes, with no need to run anything. The program becomes a library whose
 * one root names `size_is::<N, { size_of::<T>() }>` for the Nth type, so its instances are the answer.
 */
import type { MonoFacts } from '@specimen/compiler';

const REPORTER = 'specimen_size_is';

export function sizeInquiry(source: string, types: readonly string[]): string {
  const calls = types.map(
    (type, index) => `    ${REPORTER}::<${index}, { std::mem::size_of::<${type}>() }>();`,
  );
  return [
    source.replace(/\bfn\s+main\b/, 'fn specimen_main'),
    `fn ${REPORTER}<const INDEX: usize, const SIZE: usize>() {}`,
    'pub fn specimen_inquiry() {',
    ...calls,
    '}\n',
  ].join('\n');
}

export function sizesFrom(facts: MonoFacts, types: readonly string[]): Map<string, number> {
  const instances = 'instances' in facts ? (facts.instances[REPORTER] ?? []) : [];
  return new Map(
    instances.map((instance) => {
      const [index = NaN, size = NaN] = instance.split(', ').map((part) => parseInt(part));
      return [types[index] ?? '', size];
    }),
  );
}
