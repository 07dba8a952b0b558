/**
 * What the CLR can say of a trial. Its log names the bodies, but not the instantiations that run them.
 *
 * A generated program's subject prints `typeof(T).Name`, so the inquiry puts a call of `Note<T>` there.
 * That prints each new type in full, and calls a method that nothing else does: `Ask0<T>` for the
 * first, and so on. The log then shows the one body that each of those got.
 */
import { isDeepStrictEqual } from 'node:util';
import type { ClrFacts } from '@specimen/compiler';
import { times, unique } from '@/content/kit/lists';
import { CANON, readType, showType } from '@/content/questions/clr-bodies/types';
import type { Body, Trials } from '@/content/trials';
import type { DotnetVerdict } from './dotnet';
import type { Submitted, Verdicts } from './judge';

const MOST_TYPES = 16;

const INQUIRY = `
static class Seen<T> { public static bool Already; }

static class Inquiry {
  static int count;
  public static string Note<T>() {
    if (Seen<T>.Already) return "";
    Seen<T>.Already = true;
    switch (count++) { ${times(MOST_TYPES, (n) => `case ${n}: Ask${n}<T>(); break;`).join(' ')} }
    return "?" + typeof(T);
  }
  ${times(MOST_TYPES, (n) => `static void Ask${n}<T>() { }`).join(' ')}
}
`;

export function inquiriesFor({ variant: { source, seed }, trials }: Submitted<'csharp'>): string[] {
  if (!trials?.clr || typeof seed !== 'number') return [];
  return [source.replace('typeof(T).Name', 'Inquiry.Note<T>()') + INQUIRY];
}

export function trialsByClr(
  submitted: Submitted<'csharp'>,
  { instances }: ClrFacts,
  verdicts: Verdicts<DotnetVerdict>,
): Trials {
  const ours = submitted.trials?.clr;
  if (!ours) return {};
  const [inquiry = ''] = inquiriesFor(submitted);
  const bodies = unique(ours.bodies.map((body) => body.function)).flatMap((method) =>
    bodiesOf(method, instances[method] ?? [], sightingsIn(verdicts.get(inquiry))),
  );
  return { clr: { bodies, counts: null } };
}

interface Sighting {
  readonly type: string;
  /** As the log names it. */
  readonly body: string;
}

function sightingsIn(verdict: DotnetVerdict | undefined): Sighting[] {
  if (verdict?.kind !== 'builds') return [];
  return Array.from(verdict.run?.stdout.matchAll(/\?(.+)/g) ?? [], ([, type = ''], index) => ({
    type: showType(readType(type)),
    body: verdict.instances[`Inquiry.Ask${index}`]?.join() ?? '',
  }));
}

/**
 * The log calls an enum by its underlying type, so a body with no `__Canon` takes the name of its
 * type. If that does not account for the log line by line, no instantiation is known.
 */
function bodiesOf(
  method: string,
  logged: readonly string[],
  sightings: readonly Sighting[],
): Body[] {
  const nameOf = ({ type, body }: Sighting): string => (body.includes(CANON.name) ? body : type);
  const groups = unique(sightings.map(nameOf)).map((name) => ({
    name,
    members: sightings.filter((one) => nameOf(one) === name),
  }));
  const accounted = groups.map(({ members }) => members[0]?.body).sort();
  if (!isDeepStrictEqual(accounted, logged.toSorted())) {
    return logged.map((name) => ({ function: method, arguments: name, instantiations: [] }));
  }
  return groups.map(({ name, members }) => ({
    function: method,
    arguments: name,
    instantiations: members.map(({ type }) => `${method}<${type}>`),
  }));
}
