import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, inProcess, specimen } from './specimen';

const bytesOf = (name: string) => readFileSync(join(folder, name));

const set = (args: string) => inProcess(['set', ...args.split(' ')]);

function spawnSet(args: string, zone = 'UTC') {
  return specimen(['set', ...args.split(' ')], { env: { ...process.env, TZ: zone } });
}

test.each(['moodle', 'qti'])('a seed gives the same %s file in any time zone', (format) => {
  const args = `--types mono-instances --forms 2 --level 1 --seed 3 --format ${format} -o`;
  expect(spawnSet(`${args} one`)).toEqual({
    status: 0,
    stdout: '',
    stderr: 'wrote the set to one\n',
  });
  spawnSet(`${args} two`, 'Pacific/Auckland');
  expect(bytesOf('two').equals(bytesOf('one'))).toBe(true);
});

test('a random seed is reported, and JSON has the keys that `grade` accepts', async () => {
  const args = '--types erasure-bound,erasure-bound --forms 2 --points 1.5 --format json -o';
  const [, seed] = /the seed is (\d+)/.exec((await set(`${args} random.json`)).stderr);
  await set(`${args} again.json --seed ${seed}`);
  expect(bytesOf('again.json').equals(bytesOf('random.json'))).toBe(true);

  const { forms } = JSON.parse(bytesOf('random.json').toString());
  const questions = forms.flatMap((form) => form.questions);
  expect(forms.map(({ label }) => label)).toEqual(['A', 'B']);
  expect(new Set(questions.map(({ source }) => source)).size).toBe(4);
  expect(questions[3]).toMatchObject({ number: 2, points: 1.5, level: 2 });
  const { type, seed: own, answer } = questions[3];
  const graded = await inProcess([
    'grade',
    type,
    '--seed',
    `${own}`,
    '--level',
    '2',
    '--json',
    '--',
    answer,
  ]);
  expect(JSON.parse(graded.stdout).score).toBe(1);
});

test('a PDF’s key goes in a file of its own', () => {
  const { stderr } = spawnSet('--types mono-blowup --forms 1 --seed 1 --format pdf -o exam.pdf');
  expect(stderr).toBe('wrote the forms to exam.pdf\nwrote the key to exam-key.pdf\n');
  for (const name of ['exam.pdf', 'exam-key.pdf']) {
    expect(bytesOf(name).toString('latin1', 0, 5)).toBe('%PDF-');
  }
});

test.each([
  ['--types nope --forms 1 --format json -o bad', 2, "no question type or tag 'nope'"],
  ['--types erasure --forms 0 --format json -o bad', 2, 'whole number from 1'],
  ['--types erasure --forms 1001 --format json -o bad', 2, '5005 variants, and the limit is 5000'],
  ['--types erasure --forms 1 --format docx -o bad', 2, 'pdf, moodle, qti, json'],
  ['--types erasure --forms 1 --format pdf --title 期末 -o bad', 2, 'cannot show'],
  ['--types erasure --forms 1 --format json -o absent/bad', 1, 'cannot write absent/bad'],
])('%s ends with status %d', async (args, status, message) => {
  expect(await set(args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(existsSync(join(folder, 'bad'))).toBe(false);
});
