import { loadCompiler } from '@specimen/compiler';
import katex from 'katex';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  generateVariant,
  gradeAnswer,
  MAX_SEED,
  misconceptionTitle,
  questionTypes,
  readAnswer,
  topics,
} from '..';
import { times } from '../kit/lists';
import { LEVELS } from '../kit/levels';
import { markSchema, variantSchema, type Variant } from '../presentation';
import { questionType } from '../registry';
import { expectWellFormed, proseOf } from './prose';

const SEEDS = [...times(8, (seed) => seed), 2 ** 32, 2 ** 32 + 1, MAX_SEED];
const LANGUAGES = {
  rust: { prints: /^(?=[^]*fn main\(\))[^]*println!/, rules: /rustc.*unoptimised/ },
  java: { prints: /^(?=[^]*void main\()[^]*println\(/, rules: /javac 17.* `java(p [^`]+)?`/ },
  haskell: { prints: /^main = [^]*(putStrLn|print) /m, rules: /GHC 9\.0.*unoptimised/ },
  csharp: { prints: /^(?=[^]*void Main\()[^]*WriteLine\(/, rules: /\.NET 10.*unoptimised/ },
};
const compiler = await loadCompiler({ verify: true });

/** Two misconceptions may give one answer in two orders. */
function wordsOf(answer: string): string {
  return answer
    .split(/[\s,]+/)
    .sort()
    .join(' ');
}

describe.each(questionTypes)('$id', ({ id, topic, language }) => {
  const type = questionType(id);

  test('belongs to a topic', () => {
    expect(topics.map((each) => each.id)).toContain(topic);
  });

  test.each([-1, 0.5, MAX_SEED + 1, NaN])('refuses the seed %d', async (seed) => {
    await expect(generateVariant(compiler, id, seed, 1)).rejects.toThrow(
      /a seed is a whole number/,
    );
  });

  describe.each(LEVELS)('level %i', (level) => {
    const variants: Variant[] = [];
    beforeAll(async () => {
      for (const seed of SEEDS) variants.push(await generateVariant(compiler, id, seed, level));
    });

    test('a seed fixes its variant, and all of its bits count', async () => {
      for (const variant of variants.slice(-4)) {
        expect(await generateVariant(compiler, id, variant.seed, level)).toEqual(variant);
      }
      expect(new Set(variants.map(({ source }) => source)).size).toBe(SEEDS.length);
    });

    test('a variant survives being stored as JSON', () => {
      for (const variant of variants) {
        expect(variantSchema.parse(JSON.parse(JSON.stringify(variant)))).toEqual(variant);
      }
    });

    test('the program is short, prints something, and has real names', () => {
      for (const { source } of variants) {
        const lines = source.trimEnd().split('\n');
        expect(lines.length).toBeGreaterThanOrEqual(12);
        expect(lines.length).toBeLessThanOrEqual(40);
        expect(source).toMatch(LANGUAGES[language].prints);
        expect(source).not.toMatch(/\b(?![iuf](8|16|32|64)\b)[A-Za-z]+\d+\b/);
      }
    });

    test('its own answer is correct, and reads back as itself', () => {
      for (const variant of variants) {
        const { answer } = variant;
        expect(gradeAnswer(variant, answer)).toMatchObject({
          status: 'correct',
          score: 1,
          misconception: null,
        });
        expect(readAnswer(id, answer)).toEqual({ readable: true, understood: answer });
      }
    });

    test('pasting does not spoil an answer', () => {
      for (const variant of variants) {
        const pasted = variant.answer.replaceAll(' ', '\u00a0\u200b ').replaceAll('\n', ' \r\n');
        expect(gradeAnswer(variant, `\ufeff\t${pasted} \r\n\r\n`).status).toBe('correct');
      }
    });

    test('each misconception loses marks and is told why', () => {
      for (const variant of variants) {
        const { mistakes } = variant.key as {
          mistakes: { misconception: string; answer: unknown }[];
        };
        expect(mistakes.length).toBeGreaterThan(0);
        for (const { answer } of mistakes) {
          const text = type.write(answer);
          const mark = markSchema.parse(gradeAnswer(variant, text));
          const holders = mistakes.filter(
            (other) => wordsOf(type.write(other.answer)) === wordsOf(text),
          );
          expect(mark.score).toBeLessThan(1);
          expect(mark.score).toBeGreaterThanOrEqual(0);
          expect(
            holders.map(({ misconception }) => misconception),
            text,
          ).toContain(mark.misconception);
          expect(misconceptionTitle(mark.misconception ?? '')).not.toBe(mark.misconception);
          expectWellFormed(mark.feedback);
        }
      }
    });

    test('another variant’s answer is not correct', () => {
      for (const [index, variant] of variants.entries()) {
        const other = variants[(index + 1) % variants.length].answer;
        if (other !== variant.answer) expect(gradeAnswer(variant, other).score).toBeLessThan(1);
      }
    });

    test('an unreadable answer earns nothing and says what to write', () => {
      for (const text of ['', ' \n', '???', '<<<', '\u200b']) {
        const mark = gradeAnswer(variants[0], text);
        expect(mark).toMatchObject({ status: 'unreadable', score: 0, understood: null });
        expect(readAnswer(id, text)).toEqual({ readable: false, message: mark.feedback });
        expectWellFormed(mark.feedback);
      }
    });

    test('the prompt names its rules', () => {
      for (const { prompt } of variants) {
        const rules = prompt.blocks.filter(({ kind }) => kind === 'rules').flatMap(proseOf);
        expect(rules.join()).toMatch(LANGUAGES[language].rules);
        prompt.blocks.flatMap(proseOf).forEach(expectWellFormed);
      }
    });

    test('the explanation points only at what exists, and is small enough to read', () => {
      for (const { explanation, source } of variants) {
        const { nodes, edges } = explanation.graph ?? { nodes: [], edges: [] };
        expect(nodes.length).toBeLessThanOrEqual(18);
        for (const node of edges.flatMap(({ from, to }) => [from, to])) {
          expect(nodes[node]).toBeDefined();
        }

        const translated = explanation.translation?.lines ?? [];
        expect(translated.length > 0).toBe(['java', 'haskell'].includes(language));

        const trees = explanation.trees ?? [];
        const drawn = explanation.steps.flatMap(({ proof }) => proof ?? []);
        expect(trees.length > 0).toBe(language === 'haskell');
        expect(new Set(drawn.map(({ tree }) => tree))).toEqual(new Set(trees.keys()));
        for (const { tree, current, waiting } of drawn) {
          for (const node of [current ?? 0, ...waiting]) {
            expect(trees[tree].nodes[node]).toBeDefined();
          }
        }

        for (const { title, blocks, lines, translationLines = [], worklist } of explanation.steps) {
          for (const index of translationLines) expect(translated[index], title).toBeDefined();
          [title, ...blocks.flatMap(proseOf)].forEach(expectWellFormed);
          for (const block of blocks) if (block.kind === 'math') katex.renderToString(block.tex);
          for (const line of lines) expect(source.split('\n')[line - 1], title).toBeTruthy();
          if (!worklist) continue;
          const known = [...worklist.waiting, ...worklist.done, worklist.current].filter(
            (node) => node !== null,
          );
          expect(new Set(known).size).toBe(known.length);
          for (const node of known) expect(nodes[node]).toBeDefined();
          for (const edge of worklist.edges) expect(edges[edge].from).toBe(worklist.current);
        }
      }
    });
  });
});

test('a damaged key is an error, never a mark', () => {
  expect(() => gradeAnswer({ type: 'mono-blowup', key: { answer: '7' } }, '7')).toThrow();
  expect(() => gradeAnswer({ type: 'mono-nothing', key: null }, '7')).toThrow(/no question type/);
});
