import { at, unique } from '../../kit/lists';
import type { Tally } from '../../kit/tally';
import { callsTo, instancesOf } from '../../kit/trace';
import { tablesOf } from '../../kit/vtables';
import type { MisconceptionId } from '../../misconceptions';
import type { Mistake } from '../../question-type';
import { HEADER_BYTES, vtablesFor, WORD, type Part, type SolvedVtable } from './model';

/** What a belief makes of one blank; `null` if it gets that one right. */
type Belief = (part: Part, truth: number) => number | null;

export function misconceive({ analysis, subject, plan, answer }: SolvedVtable): Mistake<Tally>[] {
  const { graph, facts } = analysis;
  const vtables = vtablesFor(tablesOf(analysis), subject.trait);
  const slots = at(vtables, 0).slots.map(({ method }) => method);
  const typesOf = (name: string): readonly string[] =>
    ('instances' in facts && facts.instances[name]) || [];
  const isGeneric = (part: Part): boolean =>
    part.kind === 'copies' && typesOf(part.name).length > 0;
  const offsetAmong = (methods: readonly string[], part: Part): number | null =>
    part.kind === 'slot' ? HEADER_BYTES + WORD * methods.indexOf(part.name) : null;

  const beliefs: [MisconceptionId, Belief][] = [
    ['vtable-has-no-header', ({ kind }, truth) => (kind === 'slot' ? truth - HEADER_BYTES : null)],
    ['vtable-per-trait', ({ kind }) => (kind === 'vtables' ? 1 : null)],
    [
      'dyn-is-copied',
      (part) => (part.kind === 'copies' && !isGeneric(part) ? vtables.length : null),
    ],
    [
      'instance-per-call',
      (part) =>
        part.kind === 'copies' && isGeneric(part) ? callsTo(graph, part.name).length : null,
    ],
    [
      plan?.hasImplTrait ? 'impl-trait-is-dyn' : 'one-body-per-function',
      (part) => (isGeneric(part) ? 1 : null),
    ],
  ];
  if (plan) {
    const { declared, dispatched, calledDirectly, generic } = plan;
    const inherited = slots.filter((method) => !declared.includes(method));
    const concrete = instancesOf(graph, generic)
      .map(({ bindings }) => at(bindings, 0).type)
      .filter((type) => !type.startsWith('dyn '));
    const used = unique([...concrete, ...vtables.map(({ type }) => type)]);
    const ifCalled = (name: string): number | null => {
      if (dispatched.includes(name)) return null;
      return calledDirectly.includes(name) ? concrete.length : 0;
    };
    const ownFirst = [...slots.filter((method) => declared.includes(method)), ...inherited];
    beliefs.unshift(
      ['supertrait-methods-last', (part) => offsetAmong(ownFirst, part)],
      ['sized-method-has-slot', (part) => offsetAmong([...inherited, ...declared], part)],
      ['vtable-per-impl', ({ kind }) => (kind === 'vtables' ? used.length : null)],
      [
        'uncalled-method-not-compiled',
        (part) => (part.kind === 'method' ? ifCalled(part.name) : null),
      ],
    );
  }
  return beliefs.map(([misconception, belief]) => ({
    misconception,
    answer: subject.parts.map((part, index) => {
      const truth = answer[index] ?? 0;
      return belief(part, truth) ?? truth;
    }),
  }));
}
