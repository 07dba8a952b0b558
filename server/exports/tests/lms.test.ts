import { loadCompiler } from '@specimen/compiler';
import { describe, expect, test, vi } from 'vitest';
import { generateVariant, gradeAnswer, questionTypes } from '@/content';
import { LEVELS } from '@/content/kit/levels';
import type { Variant } from '@/content/presentation';
import { questionType } from '@/content/registry';
import { lmsFormOf } from '@/content/sets/lms';
import { writeMoodle } from '../lms/moodle';
import { writeQti } from '../lms/qti';
import { all, importCanvas, importMoodle, openQti, shown, type Field } from './importers';

const SEEDS = Number(process.env.LMS_SAMPLE ?? 3);

const compiler = await loadCompiler();
const items = [];
for (const { id: type } of questionTypes) {
  const variants: Variant[] = [];
  for (const level of LEVELS) {
    for (let seed = 0; seed < SEEDS; seed++) {
      variants.push(await generateVariant(compiler, type, seed, level));
    }
  }
  items.push({ type, level: 1, points: 2.5, variants });
}
const set = { title: 'Midterm', seed: 1, forms: 3 * SEEDS, items };

const lines = (fields: string[][]) => fields.flat().join('\n');

/** What someone would type into Specimen who gave these responses, one for each field. */
const TYPED: Record<string, (fields: string[][], variant: Variant) => string> = {
  'mono-instances': lines,
  'mono-polyrec': ([[verdict], [number]]) =>
    `${/^(y|builds|it builds)/i.test(verdict) ? 'builds' : 'diverges at'} ${number}`,
  'mono-blowup': lines,
  'mono-output': lines,
  'erasure-checkcast': ([ticks], { answer }) =>
    [...new Set(ticks.map((tick) => tick[0]))]
      .map((tag) => {
        const key = answer.split(', ').find((cast) => cast[0] === tag) ?? '';
        const types = ticks.filter((tick) => tick[0] === tag).map((tick) => tick.slice(3));
        return `${tag}: ${types.sort((a, b) => key.indexOf(a) - key.indexOf(b)).join(' then ')}`;
      })
      .join('\n'),
  'erasure-bound': (fields, { answer }) => {
    const boxes = fields.flat();
    return answer.replace(/\b[A-Z]\w*(\[\])*/g, () => boxes.shift());
  },
  'erasure-boxing': (fields) => fields.join(', '),
  'erasure-bridge': (fields) => lines(fields).replace(/^none at all$/, 'none'),
  'erasure-output': ([first, others, [line]]) =>
    [...first, ...others, /\d/.test(line) ? `throws at ${line}` : 'none']
      .filter((text) => !/^(none|nothing)$/i.test(text))
      .join('\n'),
  'dictionary-translation': (fields, { answer }) =>
    [answer.split('\n')[0], ...fields.map(([text], index) => `${'BCDEFGH'[index]}: ${text}`)].join(
      '\n',
    ),
  'ghc-dfun': lines,
  'dictionary-output': lines,
  'dyn-vtable': lines,
  'clr-bodies': ([ticks]) =>
    ['A', 'B']
      .map((tag) => {
        const types = ticks.filter((tick) => tick[0] === tag).map((tick) => tick.slice(3));
        return `${tag}: ${types.join(', ') || 'none'}`;
      })
      .join('\n'),
  'size-sharing': lines,
  'strategy-tradeoff': lines,
};

/** The response to which the system gives most. */
function bestFor({ kind, texts, grade }: Field) {
  const earning = texts.filter((text) => grade([text]) > 0);
  return kind === 'many' ? earning : earning.slice(0, 1);
}

/** Responses that differ from the best in one thing. */
function othersFor(field: Field) {
  const best = bestFor(field);
  if (field.kind === 'one') return field.texts.map((text) => [text]);
  if (field.kind === 'many') {
    return field.texts
      .map((text) => (best.includes(text) ? best.filter((one) => one !== text) : [...best, text]))
      .filter((response) => response.length > 0);
  }
  const listed = field.texts.filter((text) => field.grade([text]) > 0);
  return [...listed, best[0].toUpperCase(), best[0].toLowerCase(), `${best[0]}1`]
    .filter((text) => !/^(yes|no|none)1$/.test(text))
    .map((text) => [text]);
}

const SYSTEMS = [
  { system: 'Moodle', roundTrip: (any) => importMoodle(writeMoodle(any)) },
  { system: 'Canvas', roundTrip: (any) => importCanvas(writeQti(any)) },
];

describe.each(SYSTEMS)('$system', ({ roundTrip }) => {
  const pools = roundTrip(set);

  describe.each(items.map((item, index) => ({ ...item, pool: pools[index] })))(
    '$type',
    ({ type, variants, pool }) => {
      const cases = variants.map((variant, index) => ({ variant, ...pool.questions[index] }));

      test('is one pool, of one form, with a question for each variant', () => {
        expect(pool.name).toContain(type);
        expect(pool.points).toBe(2.5);
        expect(pool.questions).toHaveLength(variants.length);
        expect(new Set(cases.map((one) => `${one.type} ${one.fields[0].kind}`)).size).toBe(1);
      });

      test('gives full marks exactly where our own grader does', () => {
        for (const { variant, fields } of cases) {
          const isRight = (responses: string[][]) =>
            gradeAnswer(variant, TYPED[type](responses, variant)).score === 1;
          const best = fields.map(bestFor);
          expect(isRight(best), variant.answer).toBe(true);
          for (const [index, field] of fields.entries()) {
            expect(field.grade(best[index])).toBe(1);
            for (const other of othersFor(field)) {
              const message = `${other.join(' | ')} for ${variant.answer}`;
              expect(field.grade(other) === 1, message).toBe(isRight(best.with(index, other)));
            }
          }
        }
      });

      test('shows the program, and explains it only in the feedback', () => {
        for (const { variant, html, feedback } of cases) {
          const { input } = variant.prompt;
          const listing = shown(html.replace(/<sup>\(\w\)<\/sup>/g, ''), 'pre');
          expect(listing.replace(/^ ?\d+ \| /gm, '')).toBe(variant.source.trimEnd());
          for (const { tag, line, start, end } of input.kind === 'places' ? input.places : []) {
            const place = variant.source.split('\n')[line - 1].slice(start, end);
            expect(shown(html, 'pre').split('\n')[line - 1]).toContain(`${place}(${tag})`);
          }
          expect(shown(html)).not.toMatch(/Worked solution|undefined/);
          for (const { title } of variant.explanation.steps) {
            expect(shown(feedback)).toContain(title.replaceAll('`', ''));
          }
        }
      });
    },
  );

  test('a list has enough choices, all different, and ticking them all earns nothing', () => {
    const fields = pools.flatMap((pool) => pool.questions).flatMap((one) => one.fields);
    for (const { kind, texts, grade } of fields.filter((field) => field.kind !== 'box')) {
      const distinct = new Set(texts.map((text) => text.toLowerCase().replaceAll(' ', '')));
      expect(distinct.size).toBe(texts.length);
      expect(texts.length).toBeGreaterThanOrEqual(4);
      if (kind === 'many') expect(grade(texts)).toBe(0);
      else expect(texts.filter((text) => grade([text]) > 0)).toHaveLength(1);
    }
  });

  const AWKWARD = `Box<[[u8]]> Vec<T> &amp; &'a *const "x" {#1} [a]`;
  const choices = [AWKWARD, 'Vec<U>', 'Vec'].map((text) => ({ text, isRight: text === AWKWARD }));

  test.each([
    { kind: 'typed', parts: [{ label: 'Type', spellings: [AWKWARD] }] },
    { kind: 'menus', menus: [{ label: 'Type', choices }] },
    { kind: 'pick-one', choices },
    { kind: 'tick-all', choices },
  ] as const)('awkward characters survive in a form that is $kind', (input) => {
    const blocks = [{ kind: 'paragraph', text: `\`${AWKWARD}\` and $2^n < 9$` } as const];
    vi.spyOn(questionType(items[0].type), 'forLms').mockReturnValueOnce({ blocks, input });
    const variants = [{ ...items[0].variants[0], source: AWKWARD }];
    const [{ html, fields }] = roundTrip({ ...set, items: [{ ...items[0], variants }] })[0]
      .questions;
    expect(shown(html, 'pre')).toBe(` 1 | ${AWKWARD}`);
    expect(shown(html, 'p')).toBe(`${AWKWARD} and \\(2^n < 9\\)`);
    expect(bestFor(fields[0])).toEqual([AWKWARD]);
    if (input.kind === 'typed') expect(fields[0].grade([AWKWARD.replace('*', 'mut ')])).toBe(0);
  });
});

test('a title stays text, and one level of Moodle’s categories', () => {
  const titled = { ...set, title: '/<b>"A" & ]]>\uFFFF/', items: items.slice(2, 3) };
  const levels = importMoodle(writeMoodle(titled))[0].name.split(/(?<!\/)\/(?!\/)/);
  expect(levels).toEqual([
    '$course$',
    expect.stringContaining('//‹b›"A" & ]]›//'),
    'Q01 mono-blowup, level 1, out of 2.5',
  ]);
  const { assessment, settings } = openQti(writeQti(titled));
  expect(all(assessment, 'assessment')[0].attributes.title).toBe('/<b>"A" & ]]>/');
  expect(all(settings, 'title')[0].text).toBe('/<b>"A" & ]]>/');
});

test('the right choice is not found by its length or its position', () => {
  const lists = items
    .flatMap(({ variants }) => variants.map((variant) => lmsFormOf(variant).input))
    .flatMap((input) => (input.kind === 'pick-one' ? [input] : (input.menus ?? [])))
    .map(({ choices }) => choices);
  const byLength = lists.map((list) => list.toSorted((a, b) => a.text.length - b.text.length));
  for (const ordered of [lists, byLength]) {
    for (const place of [0, 1, 2, 3, 4]) {
      const wins = ordered.filter((list) => list[place]?.isRight).length;
      expect(wins / ordered.length).toBeLessThan(0.45);
    }
  }
});
