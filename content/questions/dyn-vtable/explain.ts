import type { InstanceNode } from '@specimen/compiler';
import { TAGS } from '../../kit/blanks';
import { at, range, unique } from '../../kit/lists';
import { code, counted, linesNamed, listOf, note, paragraph, table } from '../../kit/prose';
import { lineOf } from '../../kit/source';
import { callsTo, instancesOf, leadingTo, linesOf, targetOf } from '../../kit/trace';
import { drawGraph } from '../../kit/worklist';
import { tablesOf, type PackedTable } from '../../kit/vtables';
import type { Explanation, Step } from '../../presentation';
import { HEADER_BYTES, shortName, vtablesFor, WORD, type Part, type SolvedVtable } from './model';

const MOST_DRAWN = 18;
const HEADER = ['The drop function', 'The size', 'The alignment'];

export function explain(solved: SolvedVtable): Explanation {
  const { subject, analysis } = solved;
  const functions = subject.parts.flatMap((part) => (part.kind === 'copies' ? part.name : []));
  const shown = leadingTo(analysis.graph, functions);
  const isDrawn = functions.length > 0 && shown.nodes.length <= MOST_DRAWN;
  return {
    graph: isDrawn ? drawGraph(shown, functions) : null,
    steps: subject.parts.map((part, index) => {
      const step = stepFor(solved, part);
      return { ...step, title: `${at(TAGS, index)}. ${step.title}` };
    }),
  };
}

/** Why a blank has its count, as a clause. */
export function reasonFor({ analysis, subject }: SolvedVtable, part: Part): string {
  const vtables = vtablesFor(tablesOf(analysis), subject.trait);
  if (part.kind === 'vtables') {
    return `the program packs ${listOf(vtables.map(({ type }) => code(type)))}`;
  }
  if (part.kind === 'slot') {
    const methods = at(vtables, 0).slots.map(({ method }) => method);
    const before = methods.slice(0, methods.indexOf(part.name)).map(shortName).map(code);
    return `${code(shortName(part.name))} comes after ${listOf(['drop', 'size', 'alignment', ...before])}`;
  }
  const types = instancesOf(analysis.graph, part.name).flatMap((node) => node.arguments ?? []);
  return types.length === 0
    ? `${code(part.name)} is not generic`
    : `${code(shortName(part.name))} is compiled for ${listOf(types.map(code))}`;
}

function stepFor(solved: SolvedVtable, part: Part): Step {
  const { graph } = solved.analysis;
  const vtables = vtablesFor(tablesOf(solved.analysis), solved.subject.trait);
  switch (part.kind) {
    case 'copies': {
      const first = at(instancesOf(graph, part.name), 0);
      return first.arguments === null ? singleCopy(solved, first) : copies(solved, part.name);
    }
    case 'vtables':
      return packing(solved, vtables);
    case 'method':
      return filling(solved, part.name, vtables);
    case 'slot':
      return layout(solved, part, at(vtables, 0));
  }
}

function copiesOf(name: string, count: number): string {
  return `${code(shortName(name))} has ${count === 1 ? '1 copy' : `${count} copies`}`;
}

function singleCopy({ subject }: SolvedVtable, node: InstanceNode): Step {
  const text = paragraph(
    `${code(node.function)} has no type parameter. A ${code(`dyn ${subject.trait}`)} is one type, whatever lies behind it,`,
    'and a pointer to it is two words: the address of the value, and that of its vtable.',
  );
  return note(copiesOf(node.function, 1), linesOf(node), text);
}

function copies({ analysis: { graph }, plan }: SolvedVtable, name: string): Step {
  const calls = callsTo(graph, name);
  const rows = calls.map((call) => [
    code(call.text),
    code(targetOf(graph, call).label),
    calls.find(({ to }) => to === call.to) === call ? 'new' : 'already found',
  ]);
  const instances = instancesOf(graph, name);
  const text = paragraph(
    plan?.hasImplTrait
      ? `An \`impl\` argument is a type parameter with no name, so ${code(name)} is copied for each type that it is given.`
      : `${code(name)} is generic, so it is copied for each type that it is given.`,
    instances.some((node) => node.arguments?.startsWith('dyn ')) &&
      'A trait object is one more type. That copy calls through the vtable, whatever the value is.',
  );
  const lines = unique([at(instances, 0).firstLine, ...calls.map(({ line }) => line)]);
  return note(
    copiesOf(name, instances.length),
    lines,
    text,
    table(['Call', 'Needs', 'Status'], rows),
  );
}

function packing({ subject }: SolvedVtable, vtables: readonly PackedTable[]): Step {
  const rows = vtables.map(({ type, lines }) => [
    code(type),
    linesNamed(lines.toSorted((a, b) => a - b)),
  ]);
  return note(
    `There ${vtables.length === 1 ? 'is' : 'are'} ${counted(vtables.length, 'vtable')}`,
    unique(vtables.flatMap(({ lines }) => lines)),
    paragraph(
      `A vtable is made where a pointer to a known type becomes a pointer to a ${code(`dyn ${subject.trait}`)}.`,
      'All values of one type share it. A type that is never packed in this way has none.',
    ),
    table(['Type', 'Packed on'], rows),
  );
}

function filling(
  { analysis: { graph } }: SolvedVtable,
  name: string,
  vtables: readonly PackedTable[],
): Step {
  const instances = instancesOf(graph, name);
  const rows = instances.map((node) => [
    code(node.label),
    vtables.some(({ type }) => type === node.arguments)
      ? 'It fills a slot'
      : 'It is called directly',
  ]);
  return note(
    copiesOf(name, instances.length),
    unique(instances.flatMap(linesOf)),
    paragraph(
      'A vtable has every slot filled, whether or not anything calls through it. A default method is',
      'generic in `Self`, so each type gets a copy of its own.',
    ),
    table(['Copy', 'Why'], rows),
  );
}

function layout(
  { source, plan }: SolvedVtable,
  part: Part & { kind: 'slot' },
  { trait, slots }: PackedTable,
): Step {
  const index = slots.findIndex(({ method }) => method === part.name);
  const { offset } = at(slots, index);
  const rows = [
    ...HEADER.map((entry, place) => [String(place * WORD), entry]),
    ...slots.map((slot) => [String(slot.offset), code(slot.method)]),
  ];
  const sizedOnly = plan?.sizedOnly && shortName(plan.sizedOnly);
  const skipped = sizedOnly ? lineOf(source, `fn ${sizedOnly}(`) : null;
  return note(
    `${code(shortName(part.name))} is at offset ${offset}`,
    [
      ...(part.call === null ? [] : [part.call.line]),
      ...(skipped === null ? [] : range(skipped, skipped + 2)),
    ],
    paragraph(
      'Every vtable for the trait has the same layout: three words about the type, and then',
      'the methods in the order of their declarations.',
      slots.some(({ method }) => !method.startsWith(`${trait}::`)) &&
        'Those of the supertrait come first.',
      Boolean(sizedOnly) &&
        `${code(sizedOnly ?? '')} requires \`Self: Sized\`, so it cannot be called on a trait object, and has no slot.`,
    ),
    table(['Offset', 'Entry'], rows),
    { kind: 'math', tex: `${HEADER_BYTES} + ${WORD} \\times ${index} = ${offset}` },
  );
}
