/** What the other tests of this folder expect is what GHC really does. */
import { expect, test } from 'vitest';
import { askGhc } from '../../../oracle/ghc';
import { programs, snippets } from './cases';
import { recorded } from './verdicts';

const [rejected, refused, faults] = [snippets('rejected'), snippets('refused'), snippets('faults')];
const texts = [...programs, ...rejected, ...refused, ...faults].map(({ text }) => text);
const verdicts = await askGhc(texts);
const verdictOn = (text: string) => verdicts[texts.indexOf(text)];

test.each(programs)('the verdict recorded for $name', async ({ text, verdictFile }) => {
  await expect(recorded(verdictOn(text))).toMatchFileSnapshot(verdictFile);
});

// A program without a header is rejected for lacking a `main`, which would hide the lack of a fault.
test.each(rejected)('GHC rejects $text', ({ text, message }) => {
  const stderr = message === 'main' ? /‘main’/ : /^(?![^]*‘main’ is not defined)/;
  expect(verdictOn(text)).toEqual({ kind: 'rejected', stderr: expect.stringMatching(stderr) });
});

test.each(refused)('GHC accepts $message', ({ text }) => {
  expect(verdictOn(text)).toMatchObject({ kind: 'builds' });
});

test.each(faults)("GHC's program stops where ours says $message", ({ text }) => {
  expect(verdictOn(text)).toMatchObject({ run: { stdout: 'before\n', succeeded: false } });
});
