import { loadCompiler } from '@specimen/compiler';
import { assert, expect, test } from 'vitest';
import { generateVariant, gradeAnswer, readAnswer } from '@/content';
import { highlight } from '@/content/highlight';
import { sliceLine, textOf } from '../_code/lines';
import { answerText, EMPTY_DRAFT } from '../questions/[id]/_answer/draft';
import { draftOf, marksOf, withPlaceToggled } from '../questions/[id]/_answer/marking';

const variant = await generateVariant(await loadCompiler(), 'erasure-checkcast', 1, 3);
const { input } = variant.prompt;
assert(input.kind === 'places');

test('the key, made into marks and back, scores in full', () => {
  expect(gradeAnswer(variant, answerText(input, draftOf(input, variant.answer))).score).toBe(1);
});

test('a typed answer becomes one mark for each place that it names', () => {
  const reading = readAnswer(variant.type, 'c: Dog[]\na: Animal, Swimmer');
  assert(reading.readable);
  expect([...marksOf(draftOf(input, reading.understood))]).toEqual([
    [0, 'Animal then Swimmer'],
    [2, 'Dog[]'],
  ]);
});

test('"none" is an answer only when it is said', () => {
  const none = draftOf(input, input.none.answer);
  expect(answerText(input, none)).toBe(input.none.answer);
  for (const draft of [EMPTY_DRAFT, withPlaceToggled(withPlaceToggled(none, 0), 0)]) {
    expect(answerText(input, draft)).toBe('');
  }
});

test('a place is cut out of a highlighted line, whatever tokens it crosses', async () => {
  const source = variant.source.split('\n');
  const lines = await highlight(variant.source, 'java');
  for (const { line, start, end } of input.places) {
    expect(textOf(sliceLine(lines[line - 1] ?? [], start - 1, end + 1))).toBe(
      source[line - 1]?.slice(start - 1, end + 1),
    );
  }
});
