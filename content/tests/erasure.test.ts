/** What the questions on erasure promise, beyond the contract of every type. */
import { describe, expect, test } from 'vitest';
import { gradeAnswer } from '..';
import { LEVELS } from '../kit/levels';
import { promptAsText } from '../plain-text';
import { erasureCheckcast } from '../questions/erasure-checkcast';
import { tracePlaces } from '../questions/erasure-checkcast/trace';
import { erasureOutput } from '../questions/erasure-output';
import { sample } from './sample';

describe('erasure-checkcast', async () => {
  const generated = await sample(erasureCheckcast, 30);
  const variants = generated.map(({ variant }) => variant);

  test('the levels between them ask about every context, cast and not', () => {
    const asked = generated
      .flatMap(({ analysis, variant }) => tracePlaces(analysis, variant.key.subject))
      .flatMap(({ sites }) => sites.map(({ context, isCast }) => `${context} ${isCast}`));
    const either = 'variable return parameter generic-parameter concatenation loop-variable arm';
    const cast = `${either} receiver later-bound subject operand update written`.split(' ');
    const uncast = `${either} statement field test`.split(' ');
    expect(asked).toEqual(
      expect.arrayContaining([
        ...cast.map((context) => `${context} true`),
        ...uncast.map((context) => `${context} false`),
      ]),
    );
  });

  test('places are in reading order, apart, and on the text that they name', () => {
    for (const { source, prompt } of variants) {
      const lines = source.split('\n');
      let previous = { line: 0, end: 0 };
      for (const place of prompt.input.places) {
        const { line, start, end, tag, text } = place;
        expect(line > previous.line || (line === previous.line && start >= previous.end)).toBe(
          true,
        );
        expect(lines[line - 1]).toContain(text);
        expect(text).toContain(lines[line - 1].slice(start, end));
        expect(lines[line - 1].slice(start, end)).toMatch(/^\w+(\(\))?$/);
        expect(promptAsText(prompt)).toContain(`${tag}  line ${line}, \`${text}\``);
        previous = place;
      }
    }
  });

  test('the form’s text is graded like the typed answer, and never has every place', () => {
    for (const variant of variants) {
      const { places } = variant.prompt.input;
      const marked = variant.key.answer.map(
        ({ tag, types }) => places.find((place) => place.tag === tag).prefix + types.join(', '),
      );
      expect(gradeAnswer(variant, marked.join('\n')).status).toBe('correct');
      expect(marked.length).toBeLessThan(places.length);
    }
  });
});

describe('erasure-output', async () => {
  const variants = (await sample(erasureOutput, 10)).map(({ variant }) => variant);

  test.each(LEVELS)('at level %i, the prompt is the same whether or not it throws', (level) => {
    const own = variants.filter((variant) => variant.level === level);
    expect(new Set(own.map(({ answer }) => answer.includes('throws'))).size).toBe(2);
    expect(new Set(own.map(({ prompt }) => JSON.stringify(prompt))).size).toBe(1);
  });
});
