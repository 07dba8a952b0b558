import { at, unique } from '../../kit/lists';
import { crateOf, finiteGraphOf } from '../../kit/pasted-rust';
import { code } from '../../kit/prose';
import { instancesOf } from '../../kit/trace';
import { tablesOf, type PackedTable } from '../../kit/vtables';
import { decline, type Asking, type Candidate, type Pasted } from '../../question-type';
import { HEADER_BYTES, vtablesFor, WORD, type Part, type Plan, type Subject } from './model';

const MOST_FUNCTIONS = 3;

export function subjectsIn(program: Pasted<'rust'>): Candidate<Subject, Plan>[] {
  finiteGraphOf(program);
  const vtables = tablesOf(program.analysis);
  const isOwn = (trait: string): boolean =>
    /^\w+$/.test(trait) && new RegExp(String.raw`\btrait\s+${trait}\s*[:{]`).test(program.code);
  const traits = unique(vtables.map(({ trait }) => trait)).filter(isOwn);
  if (traits.length === 0) decline('It makes no trait object of a plain trait of its own.');
  const { isLibrary, hasConstantGuards } = crateOf(program);
  if (isLibrary) decline('A library has no `main` to follow the calls from.');
  if (hasConstantGuards) decline('It has a constant guard, for which the prompt has no rule.');
  return traits.map((trait) => ({
    about: code(`dyn ${trait}`),
    ask: () => askAbout(program, trait, vtablesFor(vtables, trait)),
  }));
}

function askAbout(
  program: Pasted<'rust'>,
  trait: string,
  vtables: readonly PackedTable[],
): Asking<Subject, Plan> {
  const { slots } = at(vtables, 0);
  if (slots.length === 0) decline('Its vtable has no method.');
  if (slots.some(({ offset }, index) => offset !== HEADER_BYTES + WORD * index)) {
    decline('Its vtable has more than methods in it, as with several supertraits.');
  }
  if (new RegExp(String.raw`\bdyn\s+${trait}\s*\+\s*(Send|Sync)`).test(program.code)) {
    decline('With `Send` or `Sync` beside it, one type may or may not have two vtables.');
  }
  if (new RegExp(String.raw`\btrait\s+\w+[^{;]*[:+]\s*${trait}\s*[+{]`).test(program.code)) {
    decline('It is a supertrait, whose vtables may lie inside those of another trait.');
  }
  const { method } = at(slots, -1);
  if (!method.startsWith(`${trait}::`)) decline('It has no method of its own.');
  const parts: Part[] = [
    ...takersOf(program, trait).map((name): Part => ({ kind: 'copies', name })),
    { kind: 'vtables' },
    { kind: 'slot', name: method, call: null },
  ];
  return { subject: { trait, parts }, plan: null };
}

/** The free functions that `main` reaches, and whose parameters mention the trait. */
function takersOf({ code: text, analysis: { graph } }: Pasted<'rust'>, trait: string): string[] {
  const header = new RegExp(String.raw`\bfn\s+(\w+)(?:(?!->)[^{;])*\b${trait}\b`, 'g');
  const names = Array.from(text.matchAll(header), ([, name = '']) => name);
  return unique(names)
    .filter((name) => instancesOf(graph, name).length > 0)
    .slice(0, MOST_FUNCTIONS);
}
