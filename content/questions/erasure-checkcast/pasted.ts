/**
 * The places of a method are its reads of generic values, and any other that is cast. A class file
 * tells its reads apart only by line, member and order, so a read gets a tag only if that surely finds
 * it. The question is about the tagged places alone, so leaving one out costs nothing.
 */
import type { ErasedMethod } from '@specimen/compiler';
import { checkClassNames, nameOf, writtenMethodsOf } from '../../kit/java/pasted';
import { tracedReadsOf, type TracedRead } from '../../kit/java/reads';
import { at, times, unique } from '../../kit/lists';
import { decline, type Asking, type Candidate, type Pasted } from '../../question-type';
import { readAt, TAGS, type Located, type Subject } from './model';
import { HIDDEN } from './places';

type Untagged = Omit<Located, 'tag' | 'prefix'>;

const MAX_TEXT = 60;

export function subjectsIn(program: Pasted<'java'>): Candidate<Subject, null>[] {
  const { analysis } = program;
  const reads = analysis.methods.flatMap(tracedReadsOf);
  const candidates = writtenMethodsOf(analysis)
    .map((method) => ({ method, found: placesIn(program, method, reads) }))
    .sort((a, b) => b.found.length - a.found.length)
    .flatMap(({ method, found }) => {
      const groups = inGroups(found);
      const { name } = nameOf(analysis, method);
      return groups.map((group, index) => ({
        about: groups.length === 1 ? name : `${name}, part ${index + 1} of ${groups.length}`,
        ask(): Asking<Subject, null> {
          const places = tagged(group);
          if (!places.some((place) => readAt(reads, place)?.casts.length)) {
            decline('None of its generic values is cast.');
          }
          return { subject: { places }, plan: null };
        },
      }));
    });
  if (candidates.length === 0) decline('No method reads a generic value that might need a cast.');
  checkClassNames(program);
  return candidates;
}

/** In reading order. */
function placesIn(
  program: Pasted<'java'>,
  method: ErasedMethod,
  all: readonly TracedRead[],
): Untagged[] {
  return tracedReadsOf(method)
    .filter(({ sites }) => sites.some(({ isCast, own, has }) => isCast || own !== has))
    .flatMap((read) => placeOf(program, read, all) ?? [])
    .sort((a, b) => a.line - b.line || a.start - b.start);
}

function placeOf(
  { source, code }: Pasted<'java'>,
  read: TracedRead,
  all: readonly TracedRead[],
): Untagged | null {
  const { line, member } = read;
  const { excerpt, member: origin } = at(read.sites, 0);
  const isHidden = !origin?.excerpt;
  const shown = origin?.excerpt ?? excerpt;
  const lines = code.split('\n');
  const text = at(lines, line - 1);

  const alike = all.filter((other) => other.line === line && other.member === member);
  const starts = alike
    .map(({ sites }) => at(sites, 0))
    .map((one) => (one.member?.excerpt ?? one.excerpt).start);
  const words = text.split(/([\p{L}\p{N}_$]+)/u);
  const mentions = words.filter(
    (word, index) => word === member && !/^\s*=(?!=)/.test(words[index + 1] ?? ''),
  );
  const isAccountedFor = isHidden
    ? member === HIDDEN && alike.length === 1 && !text.includes(HIDDEN)
    : mentions.length === alike.length && unique(starts).length === alike.length;
  // javac gives a call the line of its bracket, and anything else that of some enclosing construct.
  const isCall = !isHidden && code.charAt(shown.end) === '(';
  if (!isAccountedFor || !(isCall || isWholeStatement(lines, line))) return null;

  const lineStart = source.lastIndexOf('\n', shown.start) + 1;
  const whole = excerpt.text.replace(/\s*\n\s*/g, ' ');
  const end = shown.end + (code.startsWith('()', shown.end) ? 2 : 0);
  return {
    line,
    start: shown.start - lineStart,
    end: end - lineStart,
    text: whole.length > MAX_TEXT ? `…${source.slice(shown.start, end)}` : whole,
    member,
    occurrence: starts.indexOf(shown.start),
  };
}

function isWholeStatement(lines: readonly string[], line: number): boolean {
  const previous = lines.slice(0, line - 1).findLast((text) => text.trim() !== '') ?? '';
  const text = at(lines, line - 1);
  return /[;{}:]\s*$/.test(previous) && /[;{}]\s*$|^\s*(for|if|while)\b.*\)\s*$/.test(text);
}

/** As few groups as the tags allow, of nearly equal size. */
function inGroups(places: readonly Untagged[]): Untagged[][] {
  const count = Math.ceil(places.length / TAGS.length);
  const edge = (index: number): number => Math.round((index * places.length) / count);
  return times(count, (index) => places.slice(edge(index), edge(index + 1)));
}

function tagged(places: readonly Untagged[]): Located[] {
  return places.map((place, index) => {
    const tag = at(TAGS, index);
    return { ...place, tag, prefix: `${tag}: ` };
  });
}
