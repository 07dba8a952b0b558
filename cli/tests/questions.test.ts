import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { BIN, folder, inProcess, specimen } from './specimen';

async function generate(...args: string[]) {
  const { stdout } = await inProcess(['generate', ...args, '--json']);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('generate prints a line for each seed, the same whether alone or in a series', async () => {
  const series = await generate('mono-instances', '--seed', '7', '--count', '3', '--level', '1');
  expect(series.map(({ seed }) => seed)).toEqual([7, 8, 9]);
  expect(series[0]).toMatchObject({
    type: 'mono-instances',
    level: 1,
    language: 'rust',
    source: expect.stringContaining('fn main()'),
    prompt: expect.stringContaining('Which instances of'),
  });
  expect(await generate('mono-instances', '--seed', '8', '--level', '1')).toEqual([series[1]]);
});

test('generate numbers the lines for a reader', () => {
  const { stdout } = specimen(['generate', 'mono-polyrec', '--seed', '1']);
  expect(stdout).toMatch(
    /^mono-polyrec, level 2, seed 1\n\n {2}1 {2}\S[^]*\nAnswer:\n(builds|diverges)/,
  );
});

test('generate points at each place, and its JSON is enough to answer from', async () => {
  const question = ['erasure-checkcast', '--seed', '1', '--level', '3'];
  const printed = (await inProcess(['generate', ...question])).stdout.split('\n');
  const [{ language, source, prompt, places, answer }] = await generate(...question);
  expect([language, places.length > 1]).toEqual(['java', true]);
  for (const { tag, line, start, end, text } of places) {
    const pointer = printed.findIndex((row) => row.endsWith(`^ ${tag}`));
    const above = printed.slice(0, pointer).findLast((row) => /^ *\d/.test(row)) ?? '';
    const pointedAt = [...above].filter((_, column) => printed[pointer]?.[column] === '^').join('');
    expect([parseInt(above), pointedAt]).toEqual([
      line,
      source.split('\n')[line - 1].slice(start, end),
    ]);
    expect(prompt).toContain(`${tag}  line ${line}, \`${text}\``);
  }
  expect((await inProcess(['grade', ...question, '--', answer])).stdout).toMatch(/^correct: 100%/);
});

test('generate prints a template with its blanks, and grade gives credit for each', async () => {
  const question = ['dictionary-translation', '--seed', '1', '--level', '2'];
  const printed = (await inProcess(['generate', ...question])).stdout;
  const [{ prompt, answer }] = await generate(...question);
  const lines = answer.split('\n');
  expect(printed).toContain(prompt);
  expect(prompt.match(/__[A-Z]__/g)).toEqual(lines.map((line) => `__${line[0]}__`));
  const graded = async (text) =>
    JSON.parse((await inProcess(['grade', ...question, '--json', '--', text])).stdout);
  expect((await graded(lines.join('; '))).status).toBe('correct');
  expect(await graded(lines[0])).toMatchObject({ status: 'partial', score: 1 / lines.length });
});

test('grade accepts the answer that generate gave, for a seed of its own choosing', async () => {
  const [{ seed, answer }] = await generate('mono-output', '--level', '3');
  const { status, stdout } = await inProcess([
    'grade',
    'mono-output',
    '--seed',
    `${seed}`,
    '--level',
    '3',
    '--json',
    '--',
    answer,
  ]);
  expect([status, JSON.parse(stdout)], `seed ${seed}`).toMatchObject([
    0,
    { status: 'correct', score: 1 },
  ]);
});

test.each([
  [['9000', 'instances'], /^wrong: 0%\nRead as: 9000\n/],
  [['--help'], /^unreadable\nGive one whole number/],
])('grade has done its work when %j is not right', (answer, stdout) => {
  const result = specimen(['grade', 'mono-blowup', '--seed', '1', '--level', '1', '--', ...answer]);
  expect(result).toEqual({ status: 0, stdout: expect.stringMatching(stdout), stderr: '' });
});

test.each([
  [/The types are mono-instances/, ['generate', 'mono']],
  [/The types are mono-instances/, ['verify', 'mono']],
  [/whole number from 0/, ['generate', 'mono-blowup', '--seed', '1e3']],
  [/whole number from 1 to 3/, ['generate', 'mono-blowup', '--level', '4']],
  [/whole number from 1/, ['generate', 'mono-blowup', '--count', '0']],
  [/last seed/, ['generate', 'mono-blowup', '--seed', String(2 ** 48), '--count', '2']],
  [/required option '--seed/, ['grade', 'mono-blowup', '--level', '1', '--', '7']],
])('wrong usage: %s', async (message, args) => {
  expect(await inProcess(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('a closed pipe ends generate quietly', async () => {
  const child = spawn(process.execPath, [BIN, 'generate', 'mono-blowup', '--count', '1000000']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test.each([
  ['rustc', []],
  ['javac', ['erasure-bound']],
  ['ghc', ['ghc-dfun']],
])('verify says so when %s is missing', async (tool, type) => {
  const stderr = expect.stringContaining(`${tool} is not on the PATH`);
  expect(await inProcess(['verify', ...type], { PATH: folder })).toEqual({
    status: 1,
    stdout: '',
    stderr,
  });
});
