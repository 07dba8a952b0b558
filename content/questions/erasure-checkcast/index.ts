/** Where does javac cast, and to what? */
import type { CastSite, Context, ErasureAnalysis } from '@specimen/compiler';
import type { Evidence } from '../../evidence';
import { unnested } from '../../kit/java/types';
import { levelOf, type Bands } from '../../kit/levels';
import { sum } from '../../kit/lists';
import { javacRules, paragraph } from '../../kit/prose';
import type { MisconceptionId } from '../../misconceptions';
import type { Level, Prompt } from '../../presentation';
import type { Mistake, QuestionType, Reasons } from '../../question-type';
import { explain } from './explain';
import { generate } from './generate';
import { grade } from './grade';
import { forLms } from './lms';
import {
  answerSchema,
  readAt,
  subjectSchema,
  type Answer,
  type SolvedCheckcast,
  type Subject,
} from './model';
import { HINT, NONE, parse, write } from './parse';
import { subjectsIn } from './pasted';
import { castRules } from './places';
import { tracePlaces } from './trace';

const EFFORT: Bands = { 1: [4, 5], 2: [7, 10], 3: [11, 16] };

/** The contexts that take more than one rule to settle. */
const WEIGHTS: Readonly<Partial<Record<Context, number>>> = {
  'generic-parameter': 2,
  field: 2,
  concatenation: 2,
  'loop-variable': 2,
  operand: 2,
  written: 2,
  arm: 3,
  subject: 3,
  update: 3,
  'later-bound': 3,
};

/** The type to which each misconception casts a value, if it casts it. */
const BELIEFS: readonly (readonly [MisconceptionId, (site: CastSite) => string | false])[] = [
  ['cast-to-own-type', textbookCast],
  ['erases-to-object', ({ needs }): string | false => needs !== 'Object' && needs],
  [
    'generic-parameter-needs-nothing',
    ({ context, isCast, needs }): string | false =>
      isCast && context !== 'generic-parameter' && needs,
  ],
  [
    'erasure-inserts-nothing',
    ({ context, isCast, needs }): string | false => isCast && context === 'written' && needs,
  ],
];

export const erasureCheckcast: QuestionType<'java', Subject, null, Answer> = {
  id: 'erasure-checkcast',
  title: 'Find the casts',
  summary: 'Mark where javac casts a generic result, and name the type that it casts to.',
  topic: 'erasure',
  language: 'java',
  version: 1,
  runs: 'never',
  subjectSchema,
  answerSchema,
  generate,
  subjectsIn,
  measure,
  solve,
  isFair,
  misconceive,
  justify,
  present,
  parse,
  write,
  grade,
  explain,
  forLms,
};

/** Effort is the uses of the marked values, each weighted by its context. */
function measure(analysis: ErasureAnalysis, subject: Subject): Level | null {
  const sites = tracePlaces(analysis, subject).flatMap((place) => place.sites);
  return levelOf(sum(sites.map(({ context }) => WEIGHTS[context] ?? 1)), EFFORT);
}

function solve({ facts }: Evidence<'java'>, { places }: Subject): Answer | null {
  const answer: Answer = [];
  for (const place of places) {
    const read = readAt(facts.reads, place);
    if (!read) return null;
    if (read.casts.length > 0) answer.push({ tag: place.tag, types: read.casts.map(unnested) });
  }
  return answer;
}

/** Some places are cast and some are not, and the program has no cast anywhere else. */
function isFair({ analysis, subject, answer }: SolvedCheckcast): boolean {
  const casts = Object.values(analysis.facts.methods).flatMap(({ checkcasts }) => checkcasts);
  return (
    answer.length > 0 &&
    answer.length < subject.places.length &&
    casts.length === answer.flatMap(({ types }) => types).length
  );
}

function misconceive({ analysis, subject }: SolvedCheckcast): Mistake<Answer>[] {
  const places = tracePlaces(analysis, subject);
  return BELIEFS.map(([misconception, castOf]) => ({
    misconception,
    answer: places
      .map(({ place, sites }) => ({
        tag: place.tag,
        types: sites.flatMap((s) => castOf(s) || []).map(unnested),
      }))
      .filter(({ types }) => types.length > 0),
  }));
}

function textbookCast({ context, isCast, needs, own, has }: CastSite): string | false {
  const isPlainToSee = context === 'written' || context === 'later-bound';
  return isPlainToSee && isCast ? needs : own !== has && own;
}

function justify({ analysis, subject }: SolvedCheckcast): Reasons {
  const places = tracePlaces(analysis, subject);
  return Object.fromEntries(places.map(({ place, feedback }) => [place.tag, feedback]));
}

function present({ places }: Subject): Prompt {
  return {
    blocks: [
      paragraph('At which of the tagged places is the value cast, and to what type?'),
      javacRules(
        ...castRules(places),
        'If a place is cast twice, give both types in order. Extra places lose marks.',
      ),
    ],
    input: {
      kind: 'places',
      label: 'Casts',
      hint: HINT,
      field: 'Cast to',
      none: { label: 'No place is cast', answer: NONE },
      places: places.map(({ member: _member, occurrence: _occurrence, ...place }) => place),
    },
  };
}
