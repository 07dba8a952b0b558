/** As much of a Rust program's vtables as rustc's output shows too. */
import type { MonoAnalysis } from '@specimen/compiler';
import { unique } from './lists';

export interface MethodTable {
  readonly trait: string;
  readonly type: string;
  /** Methods are named as in the facts: `Shape::area`. */
  readonly slots: readonly { readonly offset: number; readonly method: string }[];
}

export interface Dispatch {
  readonly vtables: readonly MethodTable[];
  /** For each function, the offsets that it calls through. */
  readonly virtualCalls: Readonly<Record<string, readonly number[]>>;
}

export interface PackedTable extends MethodTable {
  /** Where the program makes a trait object with it. */
  readonly lines: readonly number[];
}

export function tablesOf({ vtables }: MonoAnalysis): PackedTable[] {
  return vtables.tables.map(({ trait, concreteType, slots, lines }) => ({
    trait,
    type: concreteType,
    slots: slots
      .filter(({ kind }) => kind === 'method')
      .map(({ offset, name }) => ({ offset, method: name })),
    lines,
  }));
}

export function dispatchOf(analysis: MonoAnalysis): Dispatch {
  const virtualCalls = new Map<string, number[]>();
  for (const { caller, slot } of analysis.vtables.calls) {
    const name = analysis.graph.nodes.find(({ label }) => label === caller)?.function ?? caller;
    virtualCalls.set(name, unique([...(virtualCalls.get(name) ?? []), slot.offset]));
  }
  return { vtables: tablesOf(analysis), virtualCalls: Object.fromEntries(virtualCalls) };
}
