/** What the questions on dictionaries promise, beyond the contract of every type. */
import { describe, expect, test } from 'vitest';
import { gradeAnswer } from '..';
import { readConstraint, readType } from '../kit/haskell/read';
import { match, showTerm } from '../kit/haskell/types';
import { substitute } from '../kit/types';
import { dictionaryOutput } from '../questions/dictionary-output';
import { dictionaryTranslation } from '../questions/dictionary-translation';
import { ghcDfun } from '../questions/ghc-dfun';
import { sample } from './sample';

function misconceptionsIn(generated): string[] {
  return generated.flatMap(({ variant }) => variant.key.mistakes.map((one) => one.misconception));
}

/** The first few ways to pick one of each. */
function combinations(choices: string[][]): string[][] {
  return choices.reduce(
    (picked, next) => picked.flatMap((some) => next.map((one) => [...some, one])).slice(0, 20),
    [[]],
  );
}

/** Dictionaries for a constraint by every rule, from all that the compiler knows and not from the key. */
function proofsOf(analysis, parameters, owner: string, type): string[] {
  const givens = parameters.filter(({ constraint }) => {
    const given = readConstraint(constraint);
    return given.class === owner && showTerm(given.type) === showTerm(type);
  });
  const selected = analysis.classes
    .filter(({ superclasses }) => superclasses.includes(owner))
    .flatMap(({ name, superclasses }) =>
      proofsOf(analysis, parameters, name, type).map(
        (below) => `($p${superclasses.indexOf(owner) + 1}${name} ${below})`,
      ),
    );
  const built = analysis.instances
    .filter(({ name }) => name === `$f${owner}${type.name}`)
    .flatMap(({ name, type: head, context }) => {
      const bindings = match(readType(head), type);
      const premises = context.map((one) =>
        proofsOf(analysis, parameters, one.class, substitute(readType(one.type), bindings)),
      );
      return combinations(premises).map((args) => `(${[name, ...args].join(' ')})`);
    });
  return [...givens.map(({ name }) => name), ...selected, ...built];
}

describe('dictionary-translation', async () => {
  const generated = await sample(dictionaryTranslation, 20);

  test('the template, filled in with the key, is the compiler’s translation', () => {
    for (const { variant } of generated) {
      const { template, blanks } = variant.prompt.input;
      const fields = variant.answer
        .split('\n')
        .map((line, i) => line.replace(blanks[i].prefix, ''));
      const bare = (text: string) => text.replace(/[()]/g, '');
      const translated = variant.explanation.translation.lines.map(({ parts }) =>
        bare(parts.map(({ text }) => text).join('')),
      );
      expect(template.flat().filter(Number.isInteger)).toEqual([...fields.keys()]);
      expect(JSON.stringify(template)).not.toContain('$');
      for (const parts of template) {
        const line = parts.map((part) => (typeof part === 'string' ? part : fields[part])).join('');
        expect(translated).toContain(bare(line));
      }
    }
  });

  test('every valid proof is accepted, and GHC’s is named if it differs', () => {
    let others = 0;
    for (const { variant, analysis } of generated) {
      const { binding, calls } = variant.key.subject;
      const { parameters } = analysis.bindings.find(({ name }) => name === binding);
      const lines = variant.answer.split('\n');
      for (const [index, { tag, needs }] of calls.entries()) {
        const proofs = needs.map((need) => proofsOf(analysis, parameters, need.class, need.type));
        for (const passed of combinations(proofs)) {
          const text = lines.with(index + 1, `${tag}: ${passed.join(' ')}`).join('\n');
          const { status, understood, feedback } = gradeAnswer(variant, text);
          expect(status, `${variant.source}\n${text}`).toBe('correct');
          expect(feedback.includes('GHC picks')).toBe(understood !== variant.answer);
          if (understood !== variant.answer) others++;
        }
      }
    }
    expect(others).toBeGreaterThan(20);
  });

  test('the parameters may have any names', () => {
    for (const { variant } of generated) {
      const names = variant.key.answer[0].terms.map(({ name }) => name);
      const text = variant.answer.replace(/\$d\w+/g, (name) => `d${names.indexOf(name)}`);
      expect(gradeAnswer(variant, text).feedback).toBe('Yes: every blank is right.');
    }
  });

  test('the levels between them set every trap', () => {
    expect(misconceptionsIn(generated)).toEqual(
      expect.arrayContaining([
        'element-dictionary-serves',
        'parameter-per-variable',
        'superclass-is-parameter',
        'context-in-type-order',
        'recursion-keeps-dictionary',
      ]),
    );
  });
});

describe('ghc-dfun', async () => {
  const generated = await sample(ghcDfun, 15);
  const reverse = generated.filter(({ variant }) => variant.key.subject.asks === 'type');

  test('each level asks in both directions', () => {
    const kinds = generated.map(({ variant }) => `${variant.level} ${variant.key.subject.asks}`);
    expect(new Set(kinds).size).toBe(6);
  });

  test('a type that is asked for is not in the program, and its dictionary leaves none of it open', () => {
    for (const { variant, analysis } of reverse) {
      expect(variant.source).not.toContain(variant.answer);
      const shown = showTerm(variant.key.subject.dictionary).split(/[ ]/);
      const applied = analysis.instances.filter(({ name }) =>
        shown.some((word) => word.replace(/^\(+|(?<![(,])\)+$/g, '') === name),
      );
      expect(applied).not.toEqual([]);
      for (const { type, context } of applied) {
        const variables = readType(type).args.map(({ name }) => name);
        expect(new Set(context.map((one) => one.type))).toEqual(new Set(variables));
      }
    }
  });
});

describe('dictionary-output', async () => {
  const generated = await sample(dictionaryOutput, 15);

  test('the levels between them turn on every kind of resolution', () => {
    expect(misconceptionsIn(generated)).toEqual(
      expect.arrayContaining([
        'default-keeps-to-defaults',
        'instance-inherits-from-contents',
        'superclass-gives-defaults',
        'result-type-ignored',
        'numbers-default-to-integer',
        'recursion-keeps-dictionary',
      ]),
    );
  });
});
