/**
 * The optimiser, LIR to LIR. `heat.ts` chooses the functions and calls, and `passes.ts` lists what
 * is done to each. Callees go first, so that what is inlined is already optimised.
 *
 * It must not undo a strategy. So it never reads a table, makes an indirect call direct, removes an
 * allocation, or makes a second body of a function; and each of the program's bodies stays.
 */
import { at, cached, lazy, reachable } from '../../support';
import type { Datum, Function, Module, Symbol } from '../lir';
import { functionsInTables, planFor, type Plan } from './heat';
import { place, type Placed } from './routine';
import { codeOf } from './to-lir';

/** Past these, code is left as it is, so that compiling stays within its limit. */
const MOST_INSTRUCTIONS = 4000;
const MOST_NODES = 80_000;

export function optimise(module: Module): Module {
  const plans = planFor(module);
  const placed = module.functions.map((): Placed | null => null);
  const inlinable = ({ index }: Symbol): Placed | null => {
    const callee = placed[index];
    return callee?.routine.isSmall && callee.plan.mayBeInlined ? callee : null;
  };
  let budget = MOST_NODES;
  for (const plan of plans) {
    if (plan.worth === 'nothing' || plan.size > MOST_INSTRUCTIONS) continue;
    if (budget < (plan.worth === 'much' ? 0 : MOST_NODES / 2)) continue;
    const callees = plan.symbols.map((symbol, position) =>
      plan.hotCalls[position] ? inlinable(symbol) : null,
    );
    const done = (placed[plan.index] = place(plan, callees, module.data));
    budget -= done.routine.graph.nodeCount;
  }

  const data = new Map(module.data.map((datum, index) => [datum, index]));
  const allData = [...module.data];
  const indexOf = (datum: Datum): number => cached(data, datum, () => allData.push(datum) - 1);
  const functions = module.functions.map((fn, index) => {
    const done = placed[index];
    return done ? new Optimised(done, indexOf) : fn;
  });
  return { ...module, functions, data: allData, unused: findUnused(module, plans, placed) };
}

/**
 * Its code is written only if it is read, which for a shared routine is once in a process. It is a
 * class because V8 makes the getters of an object literal in its old generation, with all that they hold.
 */
class Optimised implements Function {
  readonly name: string;
  readonly origin: Function['origin'];
  readonly result: Function['result'];
  readonly span: Function['span'];
  readonly template: Function['template'];
  private readonly code: () => ReturnType<typeof codeOf>;

  constructor({ routine, symbols, isShared, plan }: Placed, indexOf: (datum: Datum) => number) {
    for (const datum of routine.data) indexOf(datum);
    ({ name: this.name, origin: this.origin, result: this.result, span: this.span } = plan.fn);
    this.template = isShared ? { key: routine, symbols } : undefined;
    this.code = lazy(() => codeOf(routine.graph, { symbols, indexOf }));
  }

  get parameters(): Function['parameters'] {
    return this.code().parameters;
  }

  get registerCount(): number {
    return this.code().registerCount;
  }

  get slots(): Function['slots'] {
    return this.code().slots;
  }

  get blocks(): Function['blocks'] {
    return this.code().blocks;
  }
}

/** The prelude's functions of which every call has been inlined or has turned out to be dead. */
function findUnused(
  module: Module,
  plans: readonly Plan[],
  placed: readonly (Placed | null)[],
): Set<number> {
  const named: (readonly Symbol[])[] = [];
  for (const { index, symbols } of plans) named[index] = placed[index]?.symbols ?? symbols;
  const indices = plans.map(({ index }) => index);
  const isRoot = (index: number): boolean =>
    index === module.entry || at(module.functions, index).origin === 'program';
  const used = reachable([...indices.filter(isRoot), ...functionsInTables(module)], (user) =>
    at(named, user).flatMap(({ kind, index }) => (kind === 'function' ? index : [])),
  );
  return new Set(indices.filter((index) => !used.has(index)));
}
