/** What the other tests of this folder expect is what javac and java really do. */
import { expect, test } from 'vitest';
import { askJavac } from '../../../oracle/javac';
import { programs, snippets } from './cases';
import { recorded } from './verdicts';

const [rejected, refused] = [snippets('rejected'), snippets('refused')];
const texts = [...programs, ...rejected, ...refused].map(({ text }) => text);
const verdicts = await askJavac(texts);
const verdictOn = (text: string) => verdicts[texts.indexOf(text)];

test.each(programs)('the verdict recorded for $name', async ({ text, verdictFile }) => {
  await expect(recorded(verdictOn(text))).toMatchFileSnapshot(verdictFile);
});

test.each(rejected)('javac rejects $text', ({ text }) => {
  expect(verdictOn(text)).toMatchObject({ kind: 'rejected' });
});

test.each(refused)('javac accepts $message', ({ text }) => {
  expect(verdictOn(text)).toMatchObject({ kind: 'builds' });
});
