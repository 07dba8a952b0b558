import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compiler, ENGINES } from '../compiler';
import { java, programs } from './cases';

const once = programs.find(({ name }) => name.endsWith('run_once.java'));
const bytecode = JSON.parse(readFileSync(once.verdictFile, 'utf8')).facts.join('\n');
const written = {
  casts: bytecode.match(/(?<=casts |, )\w/g).length,
  boxes: bytecode.match(/(?<= boxes )\d+/g).reduce((sum, count) => sum + Number(count), 0),
};

test.each(ENGINES)("a counting run finds javac's casts and boxings (%o)", async (engine) => {
  const count = async (text: string) =>
    (await compiler.build(java(text)).run({ ...engine, count: true })).counts;
  expect(await count(once.text)).toMatchObject(written);

  const looping = once.text.replace(
    'args) {',
    'args) { for (int i = 0; i < 50; i++) once(); } static void once() {',
  );
  expect(await count(looping)).toMatchObject({
    casts: 50 * written.casts,
    boxes: 50 * written.boxes,
  });
});
