/** What the other tests of this folder expect is what csc and the CLR really do. */
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIBRARY_DESCRIBER, readLibrary, recordOf } from '../../../oracle/csharp-library';
import { askDotnet } from '../../../oracle/dotnet';
import { programs, snippets } from './cases';
import { prelude } from './library';
import { recorded } from './verdicts';

const [rejected, refused, faults] = [snippets('rejected'), snippets('refused'), snippets('faults')];
const texts = [
  LIBRARY_DESCRIBER,
  ...[...programs, ...rejected, ...refused, ...faults].map(({ text }) => text),
];
const verdicts = await askDotnet(texts);
const verdictOn = (text: string) => verdicts[texts.indexOf(text)];

function runOf(text: string) {
  const verdict = verdictOn(text);
  if (verdict.kind === 'rejected' || !verdict.run) throw new Error(JSON.stringify(verdict));
  return verdict.run;
}

test.each(programs)('the verdict recorded for $name', async ({ text, verdictFile }) => {
  await expect(recorded(verdictOn(text))).toMatchFileSnapshot(verdictFile);
});

test.each(rejected)('csc rejects $text', ({ text }) => {
  expect(verdictOn(text)).toMatchObject({ kind: 'rejected' });
});

test.each(refused)('csc accepts $message', ({ text }) => {
  expect(verdictOn(text)).toMatchObject({ kind: 'builds' });
});

test.each(faults)('the CLR stops with $message', ({ text, message }) => {
  expect(runOf(text).stderr.split('\n')[0]).toBe(`Unhandled exception. ${message}`);
});

const real = readLibrary(runOf(LIBRARY_DESCRIBER).stdout);

test('the record of what the prelude lacks is current', async () => {
  const file = join(import.meta.dirname, '../../languages/csharp/prelude/left-out.json');
  await expect(recordOf(real, prelude)).toMatchFileSnapshot(file);
});

test('the prelude has no public type or member that .NET lacks', () => {
  const anywhere = [
    'System.Object',
    'System.Exception',
    'System.ArgumentException',
    'System.Enum',
    'System.Reflection.MemberInfo',
  ];
  const has = (owner: string, name: string) =>
    real.get(owner)?.members.some((one) => one.name === name);
  const extra = [...prelude].flatMap(([owner, { members }]) =>
    members
      .filter(({ name }) => !real.has(owner) || ![owner, ...anywhere].some((one) => has(one, name)))
      .map(({ name }) => `${owner}.${name}`),
  );
  expect(extra).toEqual([]);
});

test("of the prelude's interfaces, each type has just those that it has in .NET", () => {
  for (const [name, { interfaces }] of prelude) {
    if (real.get(name)?.members.some((one) => one.name === 'EndInvoke')) continue;
    const theirs = real.get(name)?.interfaces.filter((one) => prelude.has(one));
    expect.soft(new Set(interfaces), name).toEqual(new Set(theirs));
  }
});
