import { loadCompiler } from '@specimen/compiler';
import { expect, test } from 'vitest';
import { bytesAllocatedBy } from '../allocation';
import { each } from '../shapes';

const compiler = await loadCompiler({ compileSeconds: Infinity });

const main = (statements: string) => `fn main() { let mut t: i64 = 0; ${statements} }`;

/** Each of these once took memory in the square of its length. */
const PROGRAMS: Record<string, (count: number) => string> = {
  moves: (count) => main(each(count, (n) => `let a${n} = String::new(); let b${n} = a${n};`)),
  arms: (count) => main(`t = match t { ${each(count, (n) => `${n} => 1,`)} _ => 0 };`),
  variants: (count) => `enum Kind { ${each(count, (n) => `V${n}(i64),`)} }
    ${main(`t = match Kind::V1(1) { ${each(count, (n) => `Kind::V${n}(x) => x,`)} };`)}`,
  fields: (count) => `struct Wide { ${each(count, (n) => `f${n}: i64,`)} }
    fn sum(w: Wide) { let mut t = 0; ${each(count, (n) => `t += w.f${n};`)} }`,
};

test('counts what is allocated, whether or not it is collected meanwhile', () => {
  const kept: number[][] = [];
  const megabytes = (count: number) =>
    bytesAllocatedBy(() => {
      for (let turn = 0; turn < count * 100; turn++) kept[0] = new Array(1250).fill(0.5);
    }) / 1e6;
  expect(megabytes(200)).toBeGreaterThanOrEqual(200);
  expect(megabytes(1)).toBeLessThan(5);
});

test.for(Object.keys(PROGRAMS))(
  'ten times the %s take nothing like a hundred times the memory',
  (name) => {
    const cost = (count: number) => {
      const text = PROGRAMS[name](count);
      return bytesAllocatedBy(() =>
        expect(compiler.diagnose({ name: 'main.rs', text })).toBeNull(),
      );
    };
    cost(80);
    const short = cost(80);
    expect(cost(800) / short).toBeLessThan(18);
  },
);
