/**
 * One optimised function, in a form that belongs to no module: its graph numbers its own symbols.
 * Before it is optimised, they are those that the function names, followed by those of each callee
 * that it inlines. `Routine.kept` says which of these are left.
 */
import { at, cached } from '../../support';
import type { Datum, Symbol } from '../lir';
import { graphOf } from './from-lir';
import type { Graph, Node } from './graph';
import type { Plan } from './heat';
import type { Inlinee } from './inline';
import { findDoomed } from './order';
import { runPasses } from './passes';

export interface Routine {
  readonly graph: Graph;
  readonly kept: readonly number[];
  readonly data: readonly Datum[];
  readonly isSmall: boolean;
  /** For each symbol that the function names, what it has inlined for that. */
  readonly inlined: readonly (Routine | null)[];
}

/** A routine in a module. */
export interface Placed {
  readonly routine: Routine;
  readonly symbols: readonly Symbol[];
  /** Whether other programs use the same routine. */
  readonly isShared: boolean;
  readonly plan: Plan;
}

/** In nodes. A call counts for several, since inlining gains little around one. */
const SMALL = { hot: 64, whole: 200, call: 12, slotBytes: 256 } as const;

/** The prelude is optimised once in a process, for each choice of calls to inline. */
const routinesByTemplate = new WeakMap<object, Routine[]>();

/** `callees` has, for each of the plan's symbols, the function to inline there. */
export function place(
  plan: Plan,
  callees: readonly (Placed | null)[],
  data: readonly Datum[],
): Placed {
  const inlined = callees.map((callee) => callee && callee.routine);
  const key = callees.every((callee) => callee?.isShared ?? true) && plan.fn.template?.key;
  const known = key ? cached(routinesByTemplate, key, () => []) : [];
  let routine = known.find((each) => each.inlined.every((one, index) => one === inlined[index]));
  if (!routine) known.push((routine = makeRoutine(plan, callees, data)));

  const all = plan.symbols.concat(...callees.map((callee) => callee?.symbols ?? []));
  const symbols = routine.kept.map((number) => at(all, number));
  return { routine, symbols, isShared: Boolean(key), plan };
}

function makeRoutine(
  { fn, symbols }: Plan,
  callees: readonly (Placed | null)[],
  data: readonly Datum[],
): Routine {
  const numbers = new Map(symbols.map((symbol, number) => [keyOf(symbol), number]));
  const graph = graphOf(fn, { data, numberOf: (symbol) => numbers.get(keyOf(symbol)) ?? -1 });
  let symbolCount = symbols.length;
  const inlinees = symbols.map((): Inlinee | null => null);
  callees.forEach((callee, number) => {
    if (!callee) return;
    inlinees[numbers.get(keyOf(at(symbols, number))) ?? number] = {
      graph: callee.routine.graph,
      firstSymbol: symbolCount,
      hasOwnLines: callee.plan.fn.origin === 'program',
    };
    symbolCount += callee.symbols.length;
  });
  runPasses(graph, inlinees);

  const named = new Set<Node>();
  for (const block of graph.blocks) {
    block.forEach((node) => {
      if (node.kind === 'call') named.add(node);
      for (const input of node.inputs) if (!input.block && !input.constant) named.add(input);
    });
  }
  return {
    graph,
    kept: renumberSymbols([...named].filter(({ kind }) => kind === 'call' || kind === 'symbol')),
    data: [...named].flatMap(({ datum }) => datum ?? []),
    isSmall: isSmall(graph, [...named]),
    inlined: callees.map((callee) => callee && callee.routine),
  };
}

function keyOf({ kind, index }: Symbol): number {
  return kind === 'function' ? index : -1 - index;
}

/** Numbers the symbols that are left from 0, and gives their old numbers. */
function renumberSymbols(nodes: readonly Node[]): number[] {
  const numbers = new Map<number, number>();
  for (const node of nodes) node.index = cached(numbers, node.index, () => numbers.size);
  return [...numbers.keys()];
}

/** A function that takes a trace is never small: its own call may have a line there. */
function isSmall(graph: Graph, named: readonly Node[]): boolean {
  const isDoomed = findDoomed(graph);
  let [hot, whole, slotBytes] = [0, 0, 0];
  for (const { rank, phis, nodes } of graph.blocks) {
    if (nodes.some(({ kind }) => kind === 'trace')) return false;
    const calls = nodes.filter(({ kind }) => isCall(kind)).length;
    const size = phis.length + nodes.length + 1;
    whole += size;
    if (!isDoomed[rank]) hot += size + SMALL.call * calls;
  }
  for (const { kind, index } of named) if (kind === 'slot') slotBytes += at(graph.slots, index);
  return hot <= SMALL.hot && whole <= SMALL.whole && slotBytes <= SMALL.slotBytes;
}

function isCall(kind: Node['kind']): boolean {
  return kind === 'call' || kind === 'call-indirect' || kind === 'write';
}
