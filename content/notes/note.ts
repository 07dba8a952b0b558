/**
 * A *note* is what someone writes, and it yields *cards*, which are what is scheduled. A card is
 * named by its note and its *ordinal*: 1 for a basic note, 1 and 2 for a reversed one, and N for
 * each `{{cN::…}}` of a cloze.
 */
import { z } from 'zod';
import { storable } from '../storable';

export const NOTE_LIMITS = {
  fieldCharacters: 20_000,
  tags: 50,
  tagCharacters: 100,
  guidCharacters: 200,
  ordinal: 500,
} as const;

const fieldSchema = z
  .string()
  .max(
    NOTE_LIMITS.fieldCharacters,
    `A side of a card holds at most ${NOTE_LIMITS.fieldCharacters} characters.`,
  )
  .overwrite(storable);

/** As in Anki, a tag has no spaces, its case does not matter, and `a::b` lies within `a`. */
export const tagSchema = z
  .string()
  .overwrite((tag) => storable(tag).normalize().toLowerCase())
  .regex(/^\S+$/, 'A tag is one word, with no spaces.')
  .max(NOTE_LIMITS.tagCharacters, `A tag has at most ${NOTE_LIMITS.tagCharacters} characters.`);

export const noteSchema = z.object({
  /** What names the note in an Anki file. It never changes with the text. */
  guid: z.string().overwrite(storable).min(1).max(NOTE_LIMITS.guidCharacters),
  kind: z.enum(['basic', 'reversed', 'cloze']),
  /** `html` is the form of Anki's fields. */
  format: z.enum(['markdown', 'html']),
  /** Of a cloze, the text with its deletions. */
  front: fieldSchema,
  /** Of a cloze, what is shown below the answer. */
  back: fieldSchema,
  tags: z
    .array(tagSchema)
    .overwrite((tags) => [...new Set(tags)])
    .max(NOTE_LIMITS.tags, `A card has at most ${NOTE_LIMITS.tags} tags.`),
});
export type Note = z.infer<typeof noteSchema>;

export type NoteText = Pick<Note, 'kind' | 'format' | 'front' | 'back'>;

/** A note that comes with Specimen. */
export interface LibraryNote extends Note {
  /** `erasure#casts`: a lesson, and the section of it that teaches this fact. */
  readonly lesson: string;
  /** The question types and misconceptions whose wrong answers bring its cards forward. */
  readonly questions: readonly string[];
  readonly misconceptions: readonly string[];
}

/** What the guid of a note of the library begins with. Its id follows. */
export const LIBRARY_GUID_PREFIX = 'specimen:';

/** The two faces of a card, as HTML that is safe to put on a page. */
export const facesSchema = z.object({ question: z.string(), answer: z.string() });
export type Faces = z.infer<typeof facesSchema>;
