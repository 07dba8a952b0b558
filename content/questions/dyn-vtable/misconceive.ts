import { at, unique } from '../../kit/lists';
import type { Tally } from '../../kit/tally';
import { callsTo, instancesOf } from '../../kit/trace';
import { tablesOf, type MethodTable } from '../../kit/vtables';
import { isMisconceptionId, type MisconceptionId } from '../../misconceptions';
import type { Mistake } from '../../question-type';
import { HEADER_BYTES, vtablesFor, WORD, type Design, type Part, type SolvedVtable } from './model';

/** What a belief makes of one blank; `null` if it gets that one right. */
type Belief = (part: Part, truth: number) => number | null;
type Beliefs = Partial<Record<MisconceptionId, Belief>>;

export function misconceive(solved: SolvedVtable): Mistake<Tally>[] {
  const { analysis, subject, plan, answer } = solved;
  const vtables = vtablesFor(tablesOf(analysis), subject.trait);
  const beliefs = { ...(plan && planted(solved, plan, vtables)), ...general(solved, vtables) };
  return Object.keys(beliefs)
    .filter(isMisconceptionId)
    .map((misconception) => ({
      misconception,
      answer: subject.parts.map((part, index) => {
        const truth = answer[index] ?? 0;
        return beliefs[misconception]?.(part, truth) ?? truth;
      }),
    }));
}

function general(
  { analysis: { graph }, plan }: SolvedVtable,
  vtables: readonly MethodTable[],
): Beliefs {
  const isGeneric = (name: string): boolean =>
    instancesOf(graph, name).some((node) => node.arguments !== null);
  const compiledOnce: Belief = ({ kind }) => (kind === 'copies' ? 1 : null);
  return {
    'vtable-has-no-header': ({ kind }, truth) => (kind === 'slot' ? truth - HEADER_BYTES : null),
    'vtable-per-trait': ({ kind }) => (kind === 'vtables' ? 1 : null),
    'dyn-is-copied': (part) =>
      part.kind === 'copies' && !isGeneric(part.name) ? vtables.length : null,
    'instance-per-call': (part) =>
      part.kind === 'copies' && isGeneric(part.name) ? callsTo(graph, part.name).length : null,
    [plan?.hasImplTrait ? 'impl-trait-is-dyn' : 'one-body-per-function']: compiledOnce,
  };
}

/** Those that need to know what the generator did. */
function planted(
  { analysis: { graph } }: SolvedVtable,
  design: Design,
  vtables: readonly MethodTable[],
): Beliefs {
  const { declared, dispatched, calledDirectly, generic } = design;
  const slots = at(vtables, 0).slots.map(({ method }) => method);
  const own = slots.filter((method) => declared.includes(method));
  const inherited = slots.filter((method) => !declared.includes(method));
  const concrete = instancesOf(graph, generic)
    .map(({ bindings }) => at(bindings, 0).type)
    .filter((type) => !type.startsWith('dyn '));
  const used = unique([...concrete, ...vtables.map(({ type }) => type)]);
  return {
    'supertrait-methods-last': laidOutAs([...own, ...inherited]),
    'sized-method-has-slot': laidOutAs([...inherited, ...declared]),
    'vtable-per-impl': ({ kind }) => (kind === 'vtables' ? used.length : null),
    'uncalled-method-not-compiled': (part): number | null => {
      if (part.kind !== 'method' || dispatched.includes(part.name)) return null;
      return calledDirectly.includes(part.name) ? concrete.length : 0;
    },
  };
}

function laidOutAs(methods: readonly string[]): Belief {
  return (part) => (part.kind === 'slot' ? HEADER_BYTES + WORD * methods.indexOf(part.name) : null);
}
