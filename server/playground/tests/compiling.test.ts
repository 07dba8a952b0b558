import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { languageSchema } from '@/content/presentation';
import { scratchFolder } from '../../tests/support/scratch';
import { openSite, refusal } from '../../tests/support/site';

const site = await openSite();
const playground = async () => (await site.guest()).api.playground;
const rust = (source: string) => ({ language: 'rust', source, strategy: 'mono' }) as const;

const PAIR = rust(`fn twice<T: Copy>(item: T) -> (T, T) {
    (item, item)
}
fn main() {
    println!("{:?} {:?}", twice(7u8), twice(true));
}`);

describe('a program that builds', () => {
  test('has its bodies, its output, its counts and its times', async () => {
    const trial = await (await playground()).trial.mutate(PAIR);
    expect(trial).toMatchObject({
      bodyCount: 3,
      bodies: expect.arrayContaining([
        expect.objectContaining({ label: 'twice::<u8>', firstLine: 1, lastLine: 3 }),
      ]),
      run: { engine: 'native', stdout: '(7, 7) (true, true)\n', counts: { boxes: 0, casts: 0 } },
    });
    for (const { lowerQuartile, median, upperQuartile } of [trial.compileTime, trial.runTime]) {
      expect(lowerQuartile).toBeGreaterThan(0);
      expect(median).toBeGreaterThanOrEqual(lowerQuartile);
      expect(upperQuartile).toBeGreaterThanOrEqual(median);
    }
  });

  test('has counts and no times under the interpreter', async () => {
    expect(await (await playground()).trial.mutate({ ...PAIR, interpret: true })).toMatchObject({
      run: { engine: 'interpreter', counts: { boxes: 0 } },
      compileTime: null,
      runTime: null,
    });
  });

  test.each(['lowered', 'assembly'] as const)('has its %s listing, linked', async (stage) => {
    const { lines } = await (await playground()).listing.query({ ...PAIR, stage });
    expect(lines.map(({ sourceLine }) => sourceLine)).toEqual(expect.arrayContaining([2, 5]));
  });

  test('is downloaded as an executable that runs by itself', async () => {
    const { base64 } = await (await playground()).executable.query(PAIR);
    const file = join(scratchFolder(), 'main');
    writeFileSync(file, Buffer.from(base64, 'base64'), { mode: 0o700 });
    expect(execFileSync(file, { encoding: 'utf8' })).toBe('(7, 7) (true, true)\n');
  });
});

describe('bad input', () => {
  test('gets a diagnostic in its place, from every procedure', async () => {
    const api = await playground();
    const order = { ...rust('// 🦀\nfn main() { missing(); }'), stage: 'lowered' } as const;
    const start = order.source.indexOf('missing');
    for (const result of [
      await api.check.query(order),
      await api.trial.mutate(order),
      await api.listing.query(order),
      await api.instantiations.query(order),
      await api.executable.query(order),
    ]) {
      expect(result).toMatchObject({ problem: { kind: 'invalid', range: { start, line: 2 } } });
    }
  });

  test.each(languageSchema.options)('in %s is never the compiler’s fault', async (language) => {
    const api = await playground();
    for (const source of ['\0\uD800\uFFFF', '('.repeat(5000), '"', 'x'.repeat(100_000)]) {
      const result = await api.check.query({ language, source });
      expect(result.problem.kind, source.slice(0, 9)).not.toBe('fault');
      expect(JSON.stringify(result).length).toBeLessThan(20_000);
    }
  });

  test('past the limit on its size is refused by that name', async () => {
    await expect(
      (await playground()).check.query(rust('é'.repeat(2 ** 17 + 1))),
    ).rejects.toMatchObject({
      ...refusal('BAD_REQUEST'),
      message: 'The program is larger than the limit of 256 KB.',
    });
  });

  test('that has no main is built, but not run or downloaded', async () => {
    const api = await playground();
    const library = rust('pub fn one() -> u8 { 1 }');
    expect(await api.trial.mutate(library)).toMatchObject({ bodyCount: 1, run: null });
    expect((await api.executable.query(library)).problem.message).toContain('no `main`');
  });

  test('that prints without end is stopped, and only the start is sent', async () => {
    const flood = rust('fn main() { loop { println!("again and again"); } }');
    const { run } = await (await playground()).trial.mutate(flood);
    expect(run).toMatchObject({
      outcome: 'output-limit',
      isCut: true,
      stderr: expect.stringContaining('1 MB'),
    });
    expect(run.stdout).toHaveLength(64 * 1024);
  });

  test('with a thousand instances is sent in part', async () => {
    const levels = Array.from(
      { length: 9 },
      (_, n) => `fn level${n}<T>() { level${n + 1}::<(T, u8)>(); level${n + 1}::<(T, i8)>(); }`,
    );
    const order = rust(`${levels.join('\n')} fn level9<T>() {} fn main() { level0::<u8>(); }`);
    const api = await playground();
    const trial = await api.trial.mutate(order);
    expect([trial.bodyCount, trial.bodies.length]).toEqual([1024, 200]);
    const { instances, isCut, graph } = await api.instantiations.query(order);
    expect([instances, isCut, graph.nodes.length]).toEqual([1024, true, 60]);
  });

  test('with no end of instances shows its cycle', async () => {
    const order = rust('fn nest<T>(x: T) { nest((x,)) }\nfn main() { nest(1u8) }');
    const api = await playground();
    expect(await api.trial.mutate(order)).toMatchObject({ problem: { kind: 'inexpressible' } });
    const { instances, graph } = await api.instantiations.query(order);
    expect(instances).toBeNull();
    expect(graph.edges.some(({ grows }) => grows)).toBe(true);
  });

  test('that never ends holds up no question', async () => {
    const [spinner, student] = [await playground(), await site.guest()];
    await student.practise();
    const finished: string[] = [];
    const spinning = spinner.trial.mutate(rust('fn main() { loop {} }'));
    await Promise.all([
      spinning.then(() => finished.push('spinner')),
      student.practise().then(() => finished.push('student')),
    ]);
    expect(finished).toEqual(['student', 'spinner']);
    expect(await spinning).toMatchObject({ run: { outcome: 'time-limit' }, runTime: null });
  });
});
