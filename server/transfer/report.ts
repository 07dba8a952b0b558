/** What the learner is told of an import, before it and after. */
import { z } from 'zod';
import { renderCard } from '@/content/notes';
import { facesSchema } from '@/content/notes/note';
import { problemSchema, type Deck, type Problem } from '../anki/deck';
import { layoutSchema } from '../anki/layout';
import type { Step, Verdict } from './plan';

const MOST = { samples: 4, problems: 100, losses: 40, messageCharacters: 300 };

export const reportSchema = z.object({
  /** Of notes. `kept` were changed here after the file's copy was, and `library` are Specimen's. */
  counts: z.record(z.enum(['new', 'updated', 'unchanged', 'kept', 'library', 'skipped']), z.int()),
  newCards: z.int(),
  /** How many of the new cards bring a schedule. */
  scheduledCards: z.int(),
  hasChanges: z.boolean(),
  samples: z.array(facesSchema.extend({ tags: z.array(z.string()) })),
  problems: z.array(problemSchema),
  unlistedProblems: z.int(),
  losses: z.array(z.string()),
  layout: layoutSchema.nullable(),
});
export type Report = z.infer<typeof reportSchema>;

export interface Findings extends Omit<Deck, 'notes'> {
  readonly steps: readonly Step[];
  /** What was taken out of fields, once for each note. */
  readonly removed: readonly string[];
}

export async function reportOn(findings: Findings): Promise<Report> {
  const { steps, problems, layout } = findings;
  const those = (verdict: Verdict): Step[] => steps.filter((step) => step.verdict === verdict);
  const added = those('new').map(({ candidate }) => candidate);
  const counts = {
    new: added.length,
    updated: those('updated').length,
    unchanged: those('unchanged').length,
    kept: those('kept').length,
    library: those('library').length,
    skipped: problems.filter(({ skipsNote }) => skipsNote).length,
  };
  const changes = steps.filter(({ write }) => write);
  return {
    counts,
    newCards: added.flatMap(({ ordinals }) => ordinals).length,
    scheduledCards: added.flatMap(({ carried, ordinals }) =>
      carried.filter(({ memory, ordinal }) => memory && ordinals.includes(ordinal)),
    ).length,
    hasChanges: changes.length > 0,
    samples: await samplesOf(changes.length > 0 ? changes : steps),
    problems: inOrder(problems, layout !== null).slice(0, MOST.problems),
    unlistedProblems: Math.max(0, problems.length - MOST.problems),
    losses: lossesOf(findings, counts),
    layout,
  };
}

/** Spread from the first note to the last, where a stray row is likeliest. */
function samplesOf(steps: readonly Step[]): Promise<Report['samples']> {
  const places = Array.from({ length: MOST.samples }, (_, at) =>
    Math.round((at * (steps.length - 1)) / (MOST.samples - 1)),
  );
  const samples = [...new Set(places)].flatMap((place) => steps[place] ?? []);
  return Promise.all(
    samples.map(async ({ write, candidate }) => {
      const { note, ordinals } = write ?? candidate;
      return { ...(await renderCard(note, ordinals[0] ?? 1)), tags: note.tags };
    }),
  );
}

function inOrder(problems: readonly Problem[], areLines: boolean): readonly Problem[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return areLines ? problems.toSorted((a, b) => compare(a.place, b.place)) : problems;
}

function lossesOf({ losses, removed, steps }: Findings, counts: Report['counts']): string[] {
  const notesWith = new Map<string, number>();
  for (const kind of removed) notesWith.set(kind, (notesWith.get(kind) ?? 0) + 1);
  const inFields = Array.from(
    notesWith,
    ([kind, notes]) => `${kind}, in ${notes.toLocaleString('en')} note${notes === 1 ? '' : 's'}`,
  );
  const hasUntakenSchedules = steps.some(
    ({ verdict, candidate }) => verdict !== 'new' && candidate.carried.some(({ memory }) => memory),
  );
  return [
    ...inFields,
    ...(counts.library > 0 ? ['any changes made in Anki to Specimen’s own cards'] : []),
    ...(hasUntakenSchedules ? ['Anki’s schedules for cards that are already here'] : []),
    ...losses.slice(0, MOST.losses).map((loss) => loss.slice(0, MOST.messageCharacters)),
  ];
}
