import { loadCompiler } from '@specimen/compiler';
import { expect, test } from 'vitest';
import { examine } from '../evidence';
import { generate } from '../generation';
import { asJson } from '../json';
import { forecast } from '../kit/forecast';
import { LEVELS } from '../kit/levels';
import { Random } from '../kit/random';
import { named, printType } from '../kit/types';
import { questionType } from '../registry';

const DRAFTS = 4;
const compiler = await loadCompiler({ compileSeconds: 60 });

test.for(['mono-instances', 'mono-blowup', 'dyn-vtable'])(
  '%s proposes only drafts that the compiler finds to be of the level',
  (id) => {
    const type = questionType(id);
    for (const level of LEVELS) {
      const random = new Random(`${id} ${level}`);
      const measured = [];
      while (measured.length < DRAFTS) {
        const draft = type.generate(random, level);
        if (!draft || !('subject' in draft)) continue;
        const { analysis } = examine(compiler, type.language, draft.source);
        measured.push(type.measure(analysis, draft.subject));
      }
      expect(measured).toEqual(new Array(DRAFTS).fill(level));
    }
  },
);

test('a probe that is not compiled would have run away too', async () => {
  const type = questionType('mono-polyrec');
  const verdicts = [];
  for (let seed = 0; verdicts.length < 8; seed++) {
    const { analysis, probes } = await generate(type, compiler, seed, LEVELS[seed % 3]);
    const moot = probes.filter((probe) => type.isMoot(probe, analysis));
    verdicts.push(...moot.map(({ source }) => examine(compiler, 'rust', source).facts));
  }
  expect(verdicts).toEqual(verdicts.map(() => ({ diverges: true })));
});

test('a forecast merges calls at the same types, and gives up on a plan without end', () => {
  const [t, byte] = [named('T'), named('u8')];
  const calling = (name: string, callee: string) => ({
    name,
    parameters: [t],
    calls: [t, named('Box', t)].map((arg) => ({ callee, args: [arg] })),
  });
  const main = [{ callee: 'pack', args: [byte] }];
  const chain = { functions: [calling('pack', 'seal'), calling('seal', 'ship')], main };

  const shipped = forecast(chain, 6)?.filter(({ callee }) => callee === 'ship');
  expect(shipped?.map(({ args, repeats }) => [...args.map(printType), repeats])).toEqual([
    ['u8', 0],
    ['Box<u8>', 1],
    ['Box<Box<u8>>', 0],
  ]);
  expect(forecast(chain, 5)).toBeNull();
  expect(forecast({ functions: [calling('pack', 'pack')], main }, 50)).toBeNull();
});

test('a key that storage would change is refused', () => {
  const sound = { answer: [1, 'two', null], verbatim: true };
  expect(asJson(sound)).toEqual(sound);
  for (const part of [NaN, undefined, new Map(), 1n]) {
    expect(() => asJson({ answer: [part] })).toThrow(TypeError);
  }
});
