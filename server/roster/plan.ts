/**
 * What importing a roster would do to a course.
 *
 * Each person in the file is *matched* with at most one member, by the surest *key* that they
 * share: an id, then the address or login. All the ids are tried before any address, so two people
 * may swap addresses. Then no key may belong to two people in the course as it would be.
 */
import { z } from 'zod';
import {
  describeChanges,
  FIELD_NAMES,
  FIELDS,
  identityOf,
  keyOf,
  KEYS,
  type Identity,
  type Key,
} from '../courses/identity';
import type { MemberRow } from '../db/database';
import type { Entry } from './entries';

export const outcomeSchema = z.enum(['error', 'add', 'update', 'same', 'skipped']);
export type Outcome = z.infer<typeof outcomeSchema>;

export interface Step {
  readonly line: number;
  readonly outcome: Outcome;
  /** The person as they will be, or the row as it stands. */
  readonly text: string;
  readonly notes: string[];
  readonly identity?: Identity;
  readonly member?: MemberRow;
}

export interface Plan {
  readonly steps: Step[];
  /** Learners from an earlier roster who are not in this one. */
  readonly unlisted: MemberRow[];
}

interface Listed {
  readonly line: number;
  identity: Identity;
  member?: MemberRow;
  matchedBy?: Key;
}

type Reading = (person: Identity) => string | null;

const by =
  (key: Key): Reading =>
  (person) =>
    keyOf(person, key);
const nameOf = ({ name }: Identity): string => name.toLowerCase();
const hasKey = (person: Identity): boolean => KEYS.some((key) => person[key] !== null);

/** Someone who joined by code chose their own name and address, so neither can make them anyone. */
function vouchedFor(member: MemberRow): Identity {
  return member.origin === 'code' ? { ...member, name: '', email: null } : member;
}

export function planRoster(entries: readonly Entry[], members: readonly MemberRow[]): Plan {
  const people: Listed[] = entries.flatMap((entry) =>
    entry.kind === 'person' ? { ...entry } : [],
  );
  restoreZeros(people, members);
  const faults = repeatsIn(people);
  const free = match(
    people.filter(({ line }) => !faults.has(line)),
    members,
  );

  const owners = ownersOfKeys([...free].map(vouchedFor));
  const names = new Set(members.map(nameOf));
  const namesakes = new Set([...free].map(nameOf));
  const steps = people.map(({ line, identity: listed, member, matchedBy }): Step => {
    const identity = member ? updated(member, listed) : listed;
    const { name, studentId, email, login, section } = identity;
    const text = [name, studentId, email ?? login, section].filter(Boolean).join(' · ');
    const fault =
      faults.get(line) ??
      (member && matchedBy && otherPerson(member, listed, matchedBy, names)) ??
      claimKeys(owners, member?.origin === 'code' ? listed : identity);
    if (fault) return { line, outcome: 'error', text, notes: [fault] };
    if (!member) {
      const notes = namesakes.has(nameOf(identity))
        ? ['Someone of this name is in the course, and is not taken to be the same person.']
        : [];
      return { line, outcome: 'add', text, notes, identity };
    }
    const notes = describeChanges(member, identity);
    const outcome = notes.length > 0 ? 'update' : 'same';
    if (member.removedAt) notes.push('Was removed, and stays so until you restore them.');
    if (member.role !== 'learner') notes.push(`Stays an ${member.role}.`);
    return { line, outcome, text, notes, identity, member };
  });
  for (const entry of entries) {
    if (entry.kind === 'person') continue;
    steps.push({ line: entry.line, outcome: entry.kind, text: entry.text, notes: [entry.reason] });
  }
  return {
    steps: steps.sort((a, b) => a.line - b.line),
    unlisted: [...free].filter(
      ({ origin, role, removedAt }) => origin === 'roster' && role === 'learner' && !removedAt,
    ),
  };
}

/** A spreadsheet that opens and saves a file turns 00417 into 417. */
function restoreZeros(people: readonly Listed[], members: readonly MemberRow[]): void {
  const listed = new Set(people.map(({ identity }) => identity.studentId));
  const held = new Set(members.map(({ studentId }) => studentId));
  const padded = new Map<string | null, string>();
  for (const { studentId: id } of members) {
    if (id && /^0\d+$/.test(id) && !listed.has(id)) padded.set(id.replace(/^0+/, ''), id);
  }
  for (const person of people) {
    const { studentId: bare } = person.identity;
    const studentId = padded.get(bare);
    if (studentId && !held.has(bare)) person.identity = { ...person.identity, studentId };
  }
}

/** By line. Where there is no key, the name must do as one. */
function repeatsIn(people: readonly Listed[]): Map<number, string> {
  const faults = new Map<number, string>();
  const firstLines = new Map<string, number>();
  for (const { line, identity } of people) {
    const fields = hasKey(identity) ? KEYS : (['name'] as const);
    for (const field of fields) {
      if (identity[field] === null) continue;
      const mark = `${field} ${identity[field].toLowerCase()}`;
      const first = firstLines.get(mark);
      if (first === undefined) firstLines.set(mark, line);
      else if (!faults.has(line)) {
        faults.set(line, `Line ${first} has the same ${FIELD_NAMES[field]}, ${identity[field]}.`);
      }
    }
  }
  return faults;
}

/** Sets `member` on those who have one, and returns the members who are left. */
function match(people: readonly Listed[], members: readonly MemberRow[]): Set<MemberRow> {
  const free = new Set(members);
  function pair(inFile: Reading, inCourse: Reading, matchedBy?: Key): void {
    // `null` where two members would do.
    const index = new Map<string | null, MemberRow | null>([[null, null]]);
    for (const member of free) {
      const value = inCourse(vouchedFor(member));
      index.set(value, index.has(value) ? null : member);
    }
    for (const person of people) {
      const member = person.member ? null : index.get(inFile(person.identity));
      if (member && free.delete(member)) Object.assign(person, { member, matchedBy });
    }
  }
  for (const key of KEYS) pair(by(key), by(key), key);
  // Canvas lists no address, but its login is often one.
  pair(by('email'), by('login'), 'email');
  pair(by('login'), by('email'), 'login');
  // A name will do only where one side has nothing else.
  const nameAlone: Reading = (person) => (hasKey(person) ? null : nameOf(person));
  pair(nameAlone, nameOf);
  pair(nameOf, nameAlone);
  return free;
}

/** An empty cell erases nothing. */
function updated(member: MemberRow, listed: Identity): Identity {
  const given = FIELDS.flatMap((field) => (listed[field] === null ? [] : [[field, listed[field]]]));
  return { ...identityOf(member), ...(Object.fromEntries(given) as Partial<Identity>) };
}

/**
 * Where one key agrees and another differs, the name decides. A wholly new one, or another
 * member's, is somebody else, who must not get this work. Perhaps the “ids” only number the rows.
 */
function otherPerson(
  member: MemberRow,
  listed: Identity,
  matchedBy: Key,
  names: ReadonlySet<string>,
): string | undefined {
  const shared = KEYS.filter((key) => member[key] !== null && listed[key] !== null);
  const differing = shared.filter((key) => keyOf(member, key) !== keyOf(listed, key));
  const [other] = differing;
  const [before, after] = [nameOf(member), nameOf(listed)];
  if (!other || shared.length - differing.length > 1 || before === after) return undefined;
  const isRenamed = after.split(' ').some((word) => before.split(' ').includes(word));
  if (isRenamed && !names.has(after)) return undefined;
  return `${member.name} has this ${FIELD_NAMES[matchedBy]} in the course, with another ${FIELD_NAMES[other]}. If it is the same person, correct them under People first.`;
}

type Owners = Map<string, string>;

function ownersOfKeys(people: readonly Identity[]): Owners {
  const owners: Owners = new Map();
  for (const person of people) claimKeys(owners, person);
  return owners;
}

/** Returns the fault, if one of the person's keys is taken. */
function claimKeys(owners: Owners, person: Identity): string | undefined {
  let fault: string | undefined;
  for (const key of KEYS.filter((each) => person[each] !== null)) {
    const mark = `${key} ${keyOf(person, key)}`;
    const owner = owners.get(mark);
    if (owner === undefined) owners.set(mark, person.name || 'Someone who joined by code');
    else fault ??= `${owner} has the ${FIELD_NAMES[key]} ${person[key]} in the course already.`;
  }
  return fault;
}
