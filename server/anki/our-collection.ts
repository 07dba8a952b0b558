/**
 * All of an exported collection but its notes and cards, in schema 11, which every Anki reads.
 * Anki updates a note only if its note type has the same id, fields and templates as before, so
 * those must never change.
 */
import type { Note } from '@/content/notes/note';

export const OUR_DECK = { id: 1_760_000_000_000, name: 'Specimen' } as const;
export const NOTE_TYPE_IDS: Record<Note['kind'], number> = {
  basic: 1_760_000_000_001,
  reversed: 1_760_000_000_002,
  cloze: 1_760_000_000_003,
};
/** Raise it when the CSS changes, and Anki will take the new one. */
const NOTE_TYPES_MODIFIED = 1_760_000_000;

export const OUR_CSS = `.card {
  max-width: 42rem;
  margin: 1.5rem auto;
  padding: 0 1rem;
  font: 19px/1.55 system-ui, sans-serif;
  text-align: left;
}
code, pre { font-family: ui-monospace, Menlo, Consolas, monospace; font-size: 0.88em; }
code, pre { border-radius: 6px; background: rgba(128, 128, 128, 0.14); }
code { padding: 0.1em 0.3em; }
pre { padding: 0.75em 1em; overflow-x: auto; }
pre code { padding: 0; background: none; font-size: inherit; }
table { border-collapse: collapse; }
th, td { padding: 0.25em 0.6em; border: 1px solid rgba(128, 128, 128, 0.5); }
.cloze { font-weight: bold; color: #09665f; }
.nightMode .cloze { color: #6fd3c4; }
`;

export const TABLES = `
  CREATE TABLE col (
    id integer PRIMARY KEY, crt integer NOT NULL, mod integer NOT NULL, scm integer NOT NULL,
    ver integer NOT NULL, dty integer NOT NULL, usn integer NOT NULL, ls integer NOT NULL,
    conf text NOT NULL, models text NOT NULL, decks text NOT NULL, dconf text NOT NULL,
    tags text NOT NULL
  );
  CREATE TABLE notes (
    id integer PRIMARY KEY, guid text NOT NULL, mid integer NOT NULL, mod integer NOT NULL,
    usn integer NOT NULL, tags text NOT NULL, flds text NOT NULL, sfld integer NOT NULL,
    csum integer NOT NULL, flags integer NOT NULL, data text NOT NULL
  );
  CREATE TABLE cards (
    id integer PRIMARY KEY, nid integer NOT NULL, did integer NOT NULL, ord integer NOT NULL,
    mod integer NOT NULL, usn integer NOT NULL, type integer NOT NULL, queue integer NOT NULL,
    due integer NOT NULL, ivl integer NOT NULL, factor integer NOT NULL, reps integer NOT NULL,
    lapses integer NOT NULL, left integer NOT NULL, odue integer NOT NULL, odid integer NOT NULL,
    flags integer NOT NULL, data text NOT NULL
  );
  CREATE TABLE revlog (
    id integer PRIMARY KEY, cid integer NOT NULL, usn integer NOT NULL, ease integer NOT NULL,
    ivl integer NOT NULL, lastIvl integer NOT NULL, factor integer NOT NULL, time integer NOT NULL,
    type integer NOT NULL
  );
  CREATE TABLE graves (usn integer NOT NULL, oid integer NOT NULL, type integer NOT NULL);
  CREATE INDEX ix_notes_usn ON notes (usn);
  CREATE INDEX ix_notes_csum ON notes (csum);
  CREATE INDEX ix_cards_usn ON cards (usn);
  CREATE INDEX ix_cards_nid ON cards (nid);
  CREATE INDEX ix_cards_sched ON cards (did, queue, due);
  CREATE INDEX ix_revlog_usn ON revlog (usn);
  CREATE INDEX ix_revlog_cid ON revlog (cid);
`;

interface Identified {
  readonly id: number;
  readonly [key: string]: unknown;
}

type Format = readonly [name: string, question: string, answer: string];

function noteType(kind: Note['kind'], fields: string[], formats: Format[]): Identified {
  return {
    id: NOTE_TYPE_IDS[kind],
    name: `Specimen ${kind}`,
    type: kind === 'cloze' ? 1 : 0,
    mod: NOTE_TYPES_MODIFIED,
    usn: -1,
    sortf: 0,
    did: OUR_DECK.id,
    css: OUR_CSS,
    latexPre: '\\documentclass[12pt]{article}\n\\pagestyle{empty}\n\\begin{document}\n',
    latexPost: '\\end{document}',
    tags: [],
    vers: [],
    req: formats.map((_, ord) => [ord, 'any', [ord]]),
    flds: fields.map((name, ord) => {
      return { name, ord, sticky: false, rtl: false, font: 'Arial', size: 20, media: [] };
    }),
    tmpls: formats.map(([name, qfmt, afmt], ord) => {
      return { name, ord, qfmt, afmt, bqfmt: '', bafmt: '', did: null };
    }),
  };
}

const FORWARD: Format = ['Forward', '{{Front}}', '{{FrontSide}}\n<hr id=answer>\n{{Back}}'];
const BACKWARD: Format = ['Backward', '{{Back}}', '{{FrontSide}}\n<hr id=answer>\n{{Front}}'];
const CLOZE: Format = [
  'Cloze',
  '{{cloze:Text}}',
  '{{cloze:Text}}\n{{#Extra}}<hr>{{Extra}}{{/Extra}}',
];

function deck(id: number, name: string): Identified {
  const none = [0, 0];
  const today = { newToday: none, revToday: none, lrnToday: none, timeToday: none };
  return { id, name, mod: 0, usn: 0, desc: '', dyn: 0, conf: 1, collapsed: false, ...today };
}

const DEFAULT_DECK_OPTIONS: Identified = {
  id: 1,
  name: 'Default',
  mod: 0,
  usn: 0,
  maxTaken: 60,
  autoplay: true,
  replayq: true,
  timer: 0,
  new: { delays: [1, 10], ints: [1, 4, 0], initialFactor: 2500, order: 1, perDay: 20 },
  rev: { ease4: 1.3, ivlFct: 1, maxIvl: 36_500, perDay: 200 },
  lapse: { delays: [10], leechAction: 1, leechFails: 8, minInt: 1, mult: 0 },
};

function byId(...items: Identified[]): string {
  return JSON.stringify(Object.fromEntries(items.map((item) => [item.id, item])));
}

/** The columns `conf`, `models`, `decks`, `dconf` and `tags` of `col`. */
export const JSON_COLUMNS = [
  JSON.stringify({ activeDecks: [1], curDeck: 1, nextPos: 1, schedVer: 2, sortType: 'noteFld' }),
  byId(
    noteType('basic', ['Front', 'Back'], [FORWARD]),
    noteType('reversed', ['Front', 'Back'], [FORWARD, BACKWARD]),
    noteType('cloze', ['Text', 'Extra'], [CLOZE]),
  ),
  byId(deck(1, 'Default'), deck(OUR_DECK.id, OUR_DECK.name)),
  byId(DEFAULT_DECK_OPTIONS),
  '{}',
];
