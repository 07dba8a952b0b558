import { expect, test } from 'vitest';
import { hex } from '../../lir/tests/programs';
import { ENGINES, runOn } from '../../run/tests/engines';
import { LARGE_PROGRAMS } from './large-programs';

const COUNT = 20_000;

test.for(Object.entries(LARGE_PROGRAMS))(`runs ${COUNT} %s`, async ([, build]) => {
  const module = build(COUNT);
  const stdout = `${hex('i64', (COUNT * (COUNT - 1)) / 2)}\n`;
  for (const engine of ENGINES) {
    expect(await runOn(engine, module)).toEqual({ outcome: 'finished', stdout, stderr: '' });
  }
});
