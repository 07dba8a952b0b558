/**
 * A recursion at changing types. If it runs away, blame is settled by the same experiment as in a
 * generated program. A probe is found by taking wrappers off a call's text until the program
 * type-checks again, so the wrapping has to be written in the call itself.
 */
import type { CycleCall } from '@specimen/compiler';
import type { Probe } from '../../evidence';
import { at, unique } from '../../kit/lists';
import { crateOf, functionsOf } from '../../kit/pasted-rust';
import { code, linesNamed, listOf } from '../../kit/prose';
import { isTraitMethod } from '../../kit/trace';
import { decline, type Asking, type Candidate, type Pasted } from '../../question-type';
import { definitionOf, recursiveCalls } from './cycles';
import type { Plan, Subject } from './model';

/** Each try is a compilation. */
const MOST_TRIES = 6;
const MOST_CALLS = 6;

const VALUE = String.raw`([\w.]+(?:\.clone\(\))?)`;
/** Each matches an innermost wrapper, and captures what it wraps. */
const WRAPPERS = [
  String.raw`\b(?:\w+::)*[A-Z]\w*(?:::new|::)?[(<]&?${VALUE}[)>]`,
  String.raw`\b[A-Z]\w* *\{ *(?:\w+: *)?${VALUE} *\}`,
  String.raw`(?<![\w>)\]!])\(${VALUE},[^()]*\)`,
  String.raw`(?:vec!|(?<![\w)\]]))\[${VALUE}(?:; *\d+)?\]`,
  String.raw`&(?:mut )?${VALUE}`,
].map((pattern) => new RegExp(pattern, 'g'));

export function subjectsIn(program: Pasted<'rust'>): Candidate<Subject, Plan>[] {
  const crate = crateOf(program);
  const { graph } = program.analysis;
  const calls = recursiveCalls(graph);
  const members = calls.map(({ from }) => at(graph.nodes, from));
  const functions = functionsOf(members.filter((node) => !isTraitMethod(node)));
  const isChanging =
    unique(members).length > unique(members.map(definitionOf)).length &&
    calls.some(({ from, to }) => from !== to);
  if (!isChanging && !('diverges' in program.facts)) {
    decline('No function is reached again from itself at other types.');
  }
  if (functions.length === 0) {
    decline('Only the methods of traits recur, and no generic function does.');
  }

  const ask = (): Asking<Subject, Plan> => ({
    subject: { functions, crate },
    plan: { counter: null, unreached: null },
    probes: 'diverges' in program.facts ? probesOf(program) : [],
  });
  return [{ about: listOf(functions.map(code), 4), ask }];
}

function probesOf(program: Pasted<'rust'>): Probe[] {
  const { cycle } = program.analysis;
  const growing = unique(cycle.filter(({ grows }) => grows).map(({ line }) => line));
  if (growing.length !== 1) {
    decline(
      growing.length === 0
        ? 'The types grow in library code, so no call of the program is to blame.'
        : `The types grow on ${linesNamed(growing)}, so no one call is to blame.`,
    );
  }
  const calls = [...new Map(cycle.map((call) => [call.line, call])).values()];
  if (calls.length > MOST_CALLS) decline(`Its cycle has more than ${MOST_CALLS} calls.`);
  const tried = calls.flatMap((call) => probeOf(program, call) ?? []);
  const line = at(growing, 0);
  const blamed = tried.find((probe) => probe.line === line);
  if (!blamed) {
    decline(
      `The call on line ${line} feeds itself, but Specimen cannot take its wrapping off to prove that. Write the wrapping in the call, on one line, as in \`nest(Wrap(x))\`.`,
    );
  }
  if (!blamed.builds) decline(`It runs away even without the wrapping on line ${line}.`);
  return tried.map((probe) => ({ line: probe.line, source: probe.source }));
}

function probeOf(
  { source, factsOf }: Pasted<'rust'>,
  { line, column, text }: CycleCall,
): (Probe & { builds: boolean }) | null {
  if (text.includes('\n')) return null;
  const lines = source.split('\n');
  const before = Array.from(at(lines, line - 1))
    .slice(0, column - 1)
    .join('');
  const after = at(lines, line - 1).slice(before.length + text.length);
  let typeChecks: (Probe & { builds: boolean }) | null = null;
  for (const bare of unwrappingsOf(text).slice(0, MOST_TRIES)) {
    const changed = lines.with(line - 1, before + bare + after).join('\n');
    const facts = factsOf(changed);
    if (facts) typeChecks = { line, source: changed, builds: !('diverges' in facts) };
    if (typeChecks?.builds) break;
  }
  return typeChecks;
}

/** The text with wrappers taken off, a kind and a layer at a time. The least changed come first. */
function unwrappingsOf(text: string): string[] {
  const found = new Set([text]);
  for (const earlier of found) {
    if (found.size > MOST_TRIES) break;
    for (const wrapper of WRAPPERS) found.add(earlier.replace(wrapper, '$1'));
  }
  return [...found].slice(1);
}
