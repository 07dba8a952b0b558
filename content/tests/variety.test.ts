import { loadCompiler } from '@specimen/compiler';
import { expect, test } from 'vitest';
import { generateVariant, questionTypes } from '..';
import type { Language } from '../presentation';

/** Fewer variants repeat less often. `npm run test:variety` takes the full 1,000, in minutes. */
const VARIANTS = Number(process.env.VARIETY_SAMPLE ?? 120);
const KEYWORDS = {
  rust: 'as else fn for if impl let match return self struct trait type'.split(' '),
  java: 'abstract class extends for if implements interface new return static super switch'.split(
    ' ',
  ),
  haskell: 'class data deriving do else if instance module then where'.split(' '),
  csharp: 'class enum if new static struct using'.split(' '),
};
const LITERAL = /"[^"]*"|'.'|\b\d[\w.]*|\b(true|false)\b/g;

/** Every literal becomes one token, and every name another: the names of primitive types too. */
function skeletonOf(source: string, language: Language = 'rust'): string {
  return source
    .replace(/&('static )?str\b/g, 'str')
    .replace(LITERAL, '0')
    .replace(/[A-Za-z_]\w*/g, (word) => (KEYWORDS[language].includes(word) ? word : 'x'))
    .replace(/\s+/g, '');
}

test('a skeleton hides names and literals, and nothing else', () => {
  const skeleton = skeletonOf('fn pack<T>(item: T) -> u8 { weigh(Boxed(item), "box", 7u8) }');
  expect(skeletonOf("fn mix<A>(dish: A) -> &str { taste(Iced(sauce), 'c', true) }")).toBe(skeleton);
  expect(skeletonOf('fn pack<T>(item: T) -> u8 { weigh(item, "box", 7u8) }')).not.toBe(skeleton);
});

test.for(questionTypes)(
  '$id varies in structure and in answer at level 2',
  { timeout: 600_000 },
  async ({ id, language }) => {
    const compiler = await loadCompiler();
    const variants = [];
    for (let seed = 0; seed < VARIANTS; seed++) {
      const { source, answer } = await generateVariant(compiler, id, seed, 2);
      variants.push({ source, answer });
    }
    const skeletons = new Set(variants.map(({ source }) => skeletonOf(source, language)));
    const answers = new Map<string, number>();
    for (const { answer } of variants) answers.set(answer, (answers.get(answer) ?? 0) + 1);

    expect(skeletons.size).toBeGreaterThanOrEqual(0.95 * VARIANTS);
    expect(Math.max(...answers.values())).toBeLessThanOrEqual(0.25 * VARIANTS);
  },
);
