import { loadCompiler } from '@specimen/compiler';
import { describe, expect, test } from 'vitest';
import { generate } from '@/content/generation';
import type { Level } from '@/content/presentation';
import { questionType, REGISTRY } from '@/content/registry';
import { judgeOf } from '../verify';
import recorded from './recorded.json';

type Recording = (typeof recorded.variants)[number];

const STALE =
  'The generator has changed: raise its version, then run `npx vitest run --project oracles recording --update`.';
const compiler = await loadCompiler({ verify: true });

async function replay(recording: Recording, alter = (verdict) => verdict) {
  const type = questionType(recording.type);
  const generated = await generate(type, compiler, recording.seed, recording.level as Level);
  const verdicts = new Map(
    recording.programs.map(({ source, verdict }) => [source, alter(verdict)]),
  );
  expect([...verdicts.keys()], STALE).toContain(generated.variant.source);
  expect(recording.version, STALE).toBe(type.version);
  return judgeOf(type.id).disagreement(generated, verdicts);
}

test('every type is recorded', () => {
  expect(new Set(recorded.variants.map(({ type }) => type))).toEqual(
    new Set(REGISTRY.map(({ id }) => id)),
  );
});

test.each(recorded.variants)(
  '$type level $level seed $seed agrees with the real compiler',
  async (recording) => {
    expect(await replay(recording)).toBeNull();
  },
);

const first = (id: string) => recorded.variants.filter(({ type }) => type === id)[0];

describe('the check against rustc notices', () => {
  const [runaway] = recorded.variants.filter(({ programs }) =>
    programs.some(({ verdict }) => verdict.kind === 'diverges'),
  );
  const otherOutput = (verdict) => ({ ...verdict, run: { stdout: 'other\n', succeeded: true } });

  test('a different key', async () => {
    const noInstances = (verdict) => ({ ...verdict, instances: {} });
    expect(await replay(first('mono-instances'), noInstances)).toMatch(/differ on the key/);
    expect(await replay(first('mono-output'), otherOutput)).toMatch(/differ on the key/);
  });

  test('an instance or an output that the key does not need', async () => {
    const oneMore = (verdict) => ({
      ...verdict,
      instances: { ...verdict.instances, spare: ['u8'] },
    });
    expect(await replay(first('mono-blowup'), oneMore)).toMatch(/differ on the instances/);
    expect(await replay(first('mono-blowup'), otherOutput)).toMatch(/differ on the run/);
  });

  test('blame off the cycle, and a cure that does not work', async () => {
    const blameLineOne = (verdict) =>
      verdict.kind === 'diverges' ? { ...verdict, line: 1 } : verdict;
    expect(await replay(runaway, blameLineOne)).toMatch(/differ on the cycle/);
    expect(await replay(runaway, () => ({ kind: 'diverges', line: 1 }))).toMatch(
      /differ on the key/,
    );
  });

  test('other sizes, another slot, or a vtable more', async () => {
    const allOneSize = (verdict) => ({
      ...verdict,
      instances: JSON.parse(JSON.stringify(verdict.instances).replace(/"(\d+), \d+"/g, '"$1, 8"')),
    });
    const otherSlots = (verdict) => ({
      ...verdict,
      virtualCalls: Object.fromEntries(
        Object.keys(verdict.virtualCalls).map((name) => [name, [0]]),
      ),
    });
    const withTable = (trait: string | null) => (verdict) => ({
      ...verdict,
      vtables: [...verdict.vtables, { ...verdict.vtables[0], ...(trait && { trait }) }],
    });
    const noInstances = (verdict) => ({ ...verdict, instances: {} });
    expect(await replay(first('size-sharing'), allOneSize)).toMatch(/differ on the key/);
    expect(await replay(first('dyn-vtable'), otherSlots)).toMatch(/differ on the key/);
    expect(await replay(first('dyn-vtable'), withTable(null))).toMatch(/differ on the key/);
    expect(await replay(first('dyn-vtable'), withTable('Other'))).toMatch(/differ on the vtables/);
    expect(await replay(first('strategy-tradeoff'), noInstances)).toMatch(/differ on the key/);
    expect(await replay(first('strategy-tradeoff'), otherOutput)).toMatch(/differ on the run/);
  });

  test('a program that rustc rejects', async () => {
    const rejected = await replay(first('mono-blowup'), () => ({
      kind: 'rejected',
      stderr: 'E0308',
    }));
    expect(rejected).toMatch(/rustc rejects it:\nE0308/);
  });
});

describe('the check against javac notices', () => {
  const withFacts = (change) => (verdict) => ({
    ...verdict,
    facts: { ...verdict.facts, ...change(verdict.facts) },
  });
  const withRun = (change) => (verdict) => ({
    ...verdict,
    run: { ...verdict.run, ...change(verdict.run) },
  });
  const withMain = (change) =>
    withFacts(({ methods }) => ({
      methods: { ...methods, 'Main.main': { ...methods['Main.main'], ...change } },
    }));
  const throwing = recorded.variants.find(({ programs }) =>
    JSON.stringify(programs).includes('ClassCastException'),
  );

  test('a different key', async () => {
    const uncast = withFacts(({ reads }) => ({
      reads: reads.map((read) => ({ ...read, casts: [] })),
    }));
    const elsewhere = withRun(({ stderr }) => ({ stderr: stderr.replace(/:\d+\)/, ':1)') }));
    const spare = withFacts(() => ({ bridges: [{ method: 'Spare.get', descriptor: '()V' }] }));
    expect(await replay(first('erasure-checkcast'), uncast)).toMatch(/differ on the key/);
    expect(await replay(first('erasure-boxing'), withMain({ boxes: 99 }))).toMatch(/on the key/);
    expect(await replay(first('erasure-bridge'), spare)).toMatch(/differ on the key/);
    expect(await replay(throwing, elsewhere)).toMatch(/differ on the key/);
    expect(await replay(first('erasure-bound'), spare)).toMatch(/differ on the bridges/);
  });

  test('a box, a cast or an exception that the key does not need', async () => {
    const moved = withFacts(({ reads }) => ({
      reads: [...reads, { line: 1, member: 'get', casts: ['Dog'] }],
    }));
    const otherClass = withRun(({ stderr }) => ({ stderr: stderr.replace('ClassCast', 'Other') }));
    const otherOutput = withRun(() => ({ stdout: 'other\n' }));
    expect(await replay(first('erasure-bound'), withMain({ boxes: 99 }))).toMatch(/the methods/);
    expect(await replay(first('erasure-bound'), moved)).toMatch(/differ on where the casts are/);
    expect(await replay(first('erasure-bound'), otherOutput)).toMatch(/differ on the run/);
    expect(await replay(throwing, otherClass)).toMatch(/differ on the run/);
  });

  test('a program that javac rejects', async () => {
    const rejected = () => ({ kind: 'rejected', stderr: 'incompatible types' });
    expect(await replay(first('erasure-bound'), rejected)).toMatch(/javac rejects it:\nincompat/);
  });
});

describe('the check against the CLR notices', () => {
  const ofInquiry = (change) => (verdict) =>
    'Inquiry.Ask0' in verdict.instances ? { ...verdict, ...change(verdict) } : verdict;

  test('another body, or another instantiation behind one', async () => {
    const unshared = (verdict) =>
      JSON.parse(JSON.stringify(verdict).replaceAll('__Canon', 'Object'));
    const otherTypes = ofInquiry(({ run }) => ({
      run: { ...run, stdout: run.stdout.replace(/\?(.*)/g, '?$1[]') },
    }));
    expect(await replay(first('clr-bodies'), unshared)).toMatch(/differ on the key/);
    expect(await replay(first('clr-bodies'), otherTypes)).toMatch(/differ on the key/);
  });
});

describe('the check against ghc notices', () => {
  const replacing = (from: string, to: string) => (verdict) =>
    JSON.parse(JSON.stringify(verdict).replaceAll(from, () => to));
  const otherOutput = (verdict) => ({ ...verdict, run: { stdout: 'other\n', succeeded: true } });
  const [forward, reverse] = [1, 2].map((count) =>
    recorded.variants.find(
      ({ type, programs }) => type === 'ghc-dfun' && programs.length === count,
    ),
  );

  test('a different key', async () => {
    const otherInstances = replacing('$f', '$fOther');
    const otherParameters = replacing('"parameters":["', '"parameters":["$dOther","');
    expect(await replay(forward, otherInstances)).toMatch(/differ on the key/);
    expect(await replay(reverse, otherInstances)).toMatch(/differ on the key/);
    expect(await replay(first('dictionary-translation'), otherParameters)).toMatch(/on the key/);
    expect(await replay(first('dictionary-output'), otherOutput)).toMatch(/differ on the key/);
  });

  test('a dictionary, a method or an output that the key does not need', async () => {
    const noMethods = (verdict) => ({ ...verdict, methods: {} });
    const output = first('dictionary-output');
    expect(await replay(output, replacing('$fMonadIO', '$fOther'))).toMatch(/on the dictionaries/);
    expect(await replay(output, noMethods)).toMatch(/differ on the methods/);
    expect(await replay(forward, otherOutput)).toMatch(/differ on the run/);
  });

  test('a program that ghc rejects', async () => {
    const rejected = () => ({ kind: 'rejected', stderr: 'No instance' });
    expect(await replay(forward, rejected)).toMatch(/ghc rejects it:\nNo instance/);
  });
});
