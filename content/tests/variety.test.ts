import { loadCompiler } from '@specimen/compiler';
import { expect, test } from 'vitest';
import { generateVariant, questionTypes } from '..';

const VARIANTS = 1000;
const KEYWORDS = new Set(
  'as else fn for if impl let match return self struct trait type'.split(' '),
);
const LITERAL = /"[^"]*"|'.'|\b\d[\w.]*|\b(true|false)\b/g;

/** Every literal becomes one token, and every name another: the names of primitive types too. */
function skeletonOf(source: string): string {
  return source
    .replace(/&('static )?str\b/g, 'str')
    .replace(LITERAL, '0')
    .replace(/[A-Za-z_]\w*/g, (word) => (KEYWORDS.has(word) ? word : 'x'))
    .replace(/\s+/g, '');
}

test('a skeleton hides names and literals, and nothing else', () => {
  const skeleton = skeletonOf('fn pack<T>(item: T) -> u8 { weigh(Boxed(item), "box", 7u8) }');
  expect(skeletonOf("fn mix<A>(dish: A) -> &str { taste(Iced(sauce), 'c', true) }")).toBe(skeleton);
  expect(skeletonOf('fn pack<T>(item: T) -> u8 { weigh(item, "box", 7u8) }')).not.toBe(skeleton);
});

test.each(questionTypes)(
  '$id varies in structure and in answer at level 2',
  { timeout: 600_000 },
  async ({ id }) => {
    const compiler = await loadCompiler();
    const skeletons = new Set<string>();
    const answers = new Map<string, number>();
    for (let seed = 0; seed < VARIANTS; seed++) {
      const { source, answer } = await generateVariant(compiler, id, seed, 2);
      skeletons.add(skeletonOf(source));
      answers.set(answer, (answers.get(answer) ?? 0) + 1);
    }
    expect(skeletons.size).toBeGreaterThanOrEqual(0.95 * VARIANTS);
    expect(Math.max(...answers.values())).toBeLessThanOrEqual(0.25 * VARIANTS);
  },
);
