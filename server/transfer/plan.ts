/**
 * What an import would do with each note. One that matches a note here, by its guid or else by its
 * front, replaces that note's text unless the text here is the later. Tags are only ever added.
 */
import { ordinalsOf } from '@/content/notes';
import { NOTE_LIMITS, type Note } from '@/content/notes/note';
import type { Problem } from '../anki/deck';
import type { Candidate } from '../anki/prepare';
import { htmlOfText, secondsOf } from '../anki/units';
import { noteOf, type NoteToStore } from '../cards/store';
import { inChunks } from '../db/chunks';
import type { NoteRow } from '../db/database';
import type { Learner } from '../learner';
import { ownNotes } from './own-notes';

export type Verdict = 'new' | 'updated' | 'unchanged' | 'kept' | 'library';

export interface Step {
  readonly verdict: Verdict;
  readonly candidate: Candidate;
  readonly write: NoteToStore | null;
}

export interface Plan {
  readonly steps: Step[];
  readonly repeats: Problem[];
}

export async function planImport(
  learner: Learner,
  candidates: readonly Candidate[],
  addedTags: readonly string[],
): Promise<Plan> {
  const now = learner.now();
  const matchOf = await matcher(learner, candidates);
  const inLibrary = new Set(learner.library.notes.map(({ guid }) => guid));
  const firstPlaces = new Map<string, string>();
  const plan: Plan = { steps: [], repeats: [] };

  function stepFor(candidate: Candidate, held: NoteRow | undefined): Step {
    if (inLibrary.has(candidate.note.guid)) return { verdict: 'library', candidate, write: null };
    if (held) return { candidate, ...update(held, candidate, addedTags, now) };
    const note = tagged(candidate.note, addedTags);
    const modifiedAt = candidate.modifiedAt ?? now;
    return { verdict: 'new', candidate, write: { ...candidate, note, modifiedAt } };
  }

  await inChunks(candidates, (chunk) => {
    for (const candidate of chunk) {
      const { place, note, hasOwnGuid } = candidate;
      const held = matchOf(candidate);
      const guid = held?.guid ?? note.guid;
      const first = firstPlaces.get(guid);
      if (first === undefined) {
        firstPlaces.set(guid, place);
        plan.steps.push(stepFor(candidate, held));
      } else {
        const message = `${first} has the same ${hasOwnGuid ? 'guid' : 'front'}.`;
        plan.repeats.push({ place, message, skipsNote: true });
      }
    }
    return Promise.resolve();
  });
  return plan;
}

async function matcher(
  learner: Learner,
  candidates: readonly Candidate[],
): Promise<(candidate: Candidate) => NoteRow | undefined> {
  const guids = new Set(candidates.map(({ note }) => note.guid));
  const fronts = new Set(candidates.flatMap((each) => (each.hasOwnGuid ? [] : [each.note.front])));
  const byGuid = new Map<string, NoteRow>();
  const byFront = new Map<string, NoteRow>();
  for await (const row of ownNotes(learner)) {
    const { front } = asHtml(row);
    if (guids.has(row.guid)) byGuid.set(row.guid, row);
    if (fronts.has(front)) byFront.set(front, row);
  }
  return ({ note, hasOwnGuid }) =>
    byGuid.get(note.guid) ?? (hasOwnGuid ? undefined : byFront.get(note.front));
}

/** What a text file with the same words would have yielded. */
function asHtml({ format, front, back }: NoteRow): Pick<Note, 'front' | 'back'> {
  return format === 'html' ? { front, back } : { front: htmlOfText(front), back: htmlOfText(back) };
}

function update(
  row: NoteRow,
  candidate: Candidate,
  addedTags: readonly string[],
  now: Date,
): Omit<Step, 'candidate'> {
  const held = noteOf(row);
  const lead = candidate.modifiedAt && secondsOf(candidate.modifiedAt) - secondsOf(row.modifiedAt);
  const isOlder = lead !== null && lead < 0;
  // A row of text that does not say `reversed` must not take the second card from a note that is.
  const staysReversed =
    lead === null && held.kind === 'reversed' && candidate.note.kind === 'basic';
  const offered: Note = staysReversed ? { ...candidate.note, kind: 'reversed' } : candidate.note;
  const { front, back } = asHtml(row);
  // Markdown that has been to Anki and back is HTML, and only its time shows that it is the same.
  const isSame =
    (held.format === 'markdown' && lead === 0) ||
    (held.kind === offered.kind && front === offered.front && back === offered.back);
  const { tags } = tagged(held, [...addedTags, ...(isOlder ? [] : offered.tags)]);

  if (!isSame && !isOlder) {
    const note = { ...offered, guid: held.guid, tags };
    const ordinals = staysReversed ? ordinalsOf(note) : candidate.ordinals;
    const modifiedAt = candidate.modifiedAt ?? now;
    return { verdict: 'updated', write: { ...candidate, note, ordinals, modifiedAt } };
  }
  const verdict = isSame ? 'unchanged' : 'kept';
  if (tags.length === held.tags.length) return { verdict, write: null };
  const { searchText, modifiedAt } = row;
  const write = { note: { ...held, tags }, ordinals: ordinalsOf(held), searchText, modifiedAt };
  return { verdict: isSame ? 'updated' : 'kept', write };
}

function tagged(note: Note, more: readonly string[]): Note {
  return { ...note, tags: [...new Set([...note.tags, ...more])].slice(0, NOTE_LIMITS.tags) };
}
