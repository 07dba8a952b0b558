import { loadCompiler } from '@specimen/compiler';
import { describe, expect, test } from 'vitest';
import { examine } from '../evidence';
import { fitsLayout } from '../kit/layout';
import { LEVELS } from '../kit/levels';
import { Random } from '../kit/random';
import { questionsIn } from '../pasting';
import { sizeSharing } from '../questions/size-sharing';
import { strategyTradeoff } from '../questions/strategy-tradeoff';
import { Prediction } from '../questions/strategy-tradeoff/predict';
import { runTrials } from '../trials';

/** Of each level. */
const DRAFTS = Number(process.env.MODEL_SAMPLE ?? 6);
const compiler = await loadCompiler();

async function solved(type, source: string, subject) {
  const program = examine(compiler, 'rust', source);
  const trials = await runTrials(program, type.trialsFor(subject));
  const answer = type.solve({ facts: program.facts, run: null, probes: [], trials }, subject);
  return { analysis: program.analysis, subject, trials, answer };
}

describe('strategy-tradeoff', () => {
  const EVERY_COUNT = ['mono', 'erasure', 'dictionary', 'clr', 'size'].flatMap((strategy) =>
    ['bodies', 'boxes', 'indirectCalls'].map((count) => ({ strategy, count })),
  );

  test.each(LEVELS)('the stated model gives every count of a level %i draft', async (level) => {
    const random = new Random('model');
    for (let drafts = 0; drafts < DRAFTS;) {
      const draft = strategyTradeoff.generate(random, level);
      if (!draft || !fitsLayout(draft.source)) continue;
      drafts++;
      const subject = { ...draft.subject, parts: EVERY_COUNT };
      const { answer } = await solved(strategyTradeoff, draft.source, subject);
      const prediction = new Prediction(draft.plan);
      expect(answer, draft.source).toEqual(EVERY_COUNT.map((part) => prediction.of(part)));
    }
  });

  test('the counting run gives what the prompt’s rules do on paper', async () => {
    const source = `trait Weigh { fn weigh(&self) { println!("heavy"); } }
      struct Book;
      struct Boxed<T>(T);
      impl Weigh for u64 {}
      impl<T> Weigh for &T {}
      impl<T: Weigh> Weigh for Boxed<T> { fn weigh(&self) { self.0.weigh(); } }
      fn pack<T: Weigh>(item: T) { item.weigh(); }
      fn ship<T: Weigh>(item: T) { item.weigh(); pack(item); }
      fn main() {
        ship(7u64);        // 1 box; 2 calls on a value
        ship(&Book);       // 2 calls on a reference
        pack(&7u8);        // 1 box; 1 call on a reference
        pack(Boxed(7u64)); // 1 box; 2 calls on values
      }`;
    const subject = { functions: ['ship', 'pack'], parts: EVERY_COUNT };
    expect((await solved(strategyTradeoff, source, subject)).answer).toEqual(
      [
        [6, 0, 0],
        [2, 3, 7],
        [2, 3, 7],
        [5, 0, 3],
        [2, 0, 7],
      ].flat(),
    );
  });
});

describe('clr-bodies, of a pasted program', () => {
  test('asks only about methods that are written, and not about an enum', async () => {
    const source = `using System;
      enum Speed { Slow }
      record Cell<T>(T Value);
      static class Program {
        static T Same<T>(T item) => item;
        static T Again<T>(T item) => item;
        static void Main() {
          Same(1); Same("a"); Same(new int[0]);
          Again(1); Again(Speed.Slow);
          Console.WriteLine(new Cell<int>(1).Equals(new Cell<int>(1)));
          Console.WriteLine(new Cell<string>("a").Equals(new Cell<string>("b")));
        }
      }`;
    const { outcomes } = await questionsIn(compiler, source, 'csharp');
    expect(outcomes.map(({ variant, ...declined }) => variant ?? declined)).toMatchObject([
      { about: '`Same`', answer: 'A: __Canon, int' },
      { about: '`Again`', reason: expect.stringMatching(/enum/) },
    ]);
  });
});

describe('size-sharing', () => {
  const withTag = (inner: string) =>
    `fn weigh<T>(_: T) {}\nfn main() { weigh((${inner}, 1u8)); weigh(1u64); }\n`;
  const subject = { functions: ['weigh'] };

  // rustc gives ((u16, u16), u8) 6 bytes. The strategy aligns the pair by its size, and gives 8.
  test.each([
    ['(1u16, 1u16)', false],
    ['1u32', true],
  ])('a tuple of %s and a byte is asked about: %s', async (inner, isAsked) => {
    const draft = await solved(sizeSharing, withTag(inner), subject);
    expect(draft.answer).toEqual([1]);
    expect(sizeSharing.isFair({ ...draft, plan: new Map() })).toBe(isAsked);

    const { outcomes } = await questionsIn(compiler, withTag(inner), 'rust');
    const answers = Object.fromEntries(
      outcomes.map((one) => [one.type ?? one.variant.type, one.reason ?? one.variant.answer]),
    );
    expect(answers['size-sharing']).toMatch(
      isAsked ? /^A: 1$/ : /does not key `\(\(u16, u16\), u8\)`/,
    );
    expect(answers['strategy-tradeoff']).toBe(`A: 2\nB: 1\nC: 2${isAsked ? '\nD: 1' : ''}`);
  });
});
