/**
 * Finding cards. A search is a list of terms, all of which must hold: a word or a "quoted phrase",
 * `tag:NAME` or `is:STATE`. A minus before a term turns it round.
 */
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import { questionTypes } from '@/content';
import type { Prisma } from '../db/database';
import { startOfStudyDay } from '../study/day';
import type { Study } from '../study/profile';
import { filedTagSchema } from '../trpc/inputs';
import { digestOf, searchable } from './digest';
import type { Library } from './library';
import { stateSchema, type State } from './states';

const MOST_TERMS = 20;
const TERM = /(-?)(?:(tag|is):(?!:))?(?:["“]([^"”]*)["”]|(\S+))/giu;

export const searchSchema = z.object({
  text: z.string().max(500, 'A search has at most 500 characters.'),
  tag: filedTagSchema.nullable(),
  state: stateSchema.nullable(),
});
export type Search = z.infer<typeof searchSchema>;

type Where = Prisma.CardWhereInput;

export function whereOf(study: Study, { text, tag, state }: Search): Where {
  const terms = Array.from(text.matchAll(TERM), ([, minus, field, phrase, word]): Where => {
    const value = phrase ?? word ?? '';
    // `->` and `-1` are things to look for.
    if (minus && !field && !/^\p{L}/u.test(value)) return saying(study.library, minus + value);
    const where = termOf(study, field?.toLowerCase(), value);
    return minus ? { NOT: where } : where;
  });
  if (terms.length > MOST_TERMS) refuse(`A search has at most ${MOST_TERMS} terms.`);
  if (tag !== null) terms.push(taggedWith(tag));
  if (state !== null) terms.push(inState(study, state));
  return { userId: study.userId, retired: false, AND: terms };
}

function refuse(message: string): never {
  throw new TRPCError({ code: 'BAD_REQUEST', message });
}

function termOf(study: Study, field: string | undefined, value: string): Where {
  if (field === undefined) return saying(study.library, value);
  if (field === 'tag') return taggedWith(filedTagSchema.catch('').parse(value));
  const { data: state } = stateSchema.safeParse(value.toLowerCase());
  if (state) return inState(study, state);
  return refuse(`There is no state “${value}”. Use one of: ${stateSchema.options.join(', ')}.`);
}

function taggedWith(tag: string): Where {
  return { filings: { some: { tag } } };
}

/** A comparison with NULL would be neither true nor false, and so could not be turned round. */
function inState({ today, zone }: Study, state: State): Where {
  switch (state) {
    case 'new':
    case 'review':
      return { phase: state };
    case 'learning':
      return { phase: { in: ['learning', 'relearning'] } };
    case 'due':
      return {
        ...{ suspended: false, buriedUntil: { lte: today }, phase: { not: 'new' } },
        OR: [
          { dueDay: { not: null, lte: today } },
          { dueAt: { not: null, lt: startOfStudyDay(today + 1, zone) } },
        ],
      };
    case 'suspended':
      return { suspended: true };
    case 'buried':
      return { buriedUntil: { gt: today } };
    case 'leech':
      return { leech: true };
  }
}

function saying(library: Library, words: string): Where {
  const sought = searchable(words);
  const shared = sharedTexts(library).filter(({ text }) => text.includes(sought));
  return {
    OR: [
      { source: { not: 'own' }, subject: { in: shared.map(({ subject }) => subject) } },
      { note: { is: { searchText: { contains: sought } } } },
    ],
  };
}

interface SharedText {
  readonly subject: string;
  readonly text: string;
}

const texts = new WeakMap<Library, SharedText[]>();

function sharedTexts(library: Library): SharedText[] {
  const found = texts.get(library) ?? [
    ...library.notes.map((note) => ({ subject: note.guid, text: digestOf(note).searchText })),
    ...questionTypes.map(({ id, title, summary }) => ({
      subject: id,
      text: searchable(`${title} ${summary}`),
    })),
  ];
  texts.set(library, found);
  return found;
}
