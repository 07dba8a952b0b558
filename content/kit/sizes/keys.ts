/** What the `size` strategy made of each instantiation, and whether `size_of` would say the same. */
import type { CompiledBody, InstanceGraph, InstanceNode } from '@specimen/compiler';
import { bodiesOf, type Trials } from '../../trials';

export interface Keyed {
  readonly node: InstanceNode;
  readonly body: CompiledBody;
  /** The size by which each of the node's type arguments is keyed; `NaN` if it is by no size. */
  readonly sizes: readonly number[];
}

/** The instantiations of one function, in order of discovery. */
export function keyedIn(graph: InstanceGraph, trials: Trials<CompiledBody>, name: string): Keyed[] {
  return graph.nodes
    .filter((node) => node.function === name)
    .flatMap((node) =>
      bodiesOf(trials.size, name)
        .filter(({ instantiations }) => instantiations.includes(node.label))
        .map((body) => ({ node, body, sizes: sizesIn(body) })),
    );
}

function sizesIn(body: CompiledBody): number[] {
  return (body.arguments ?? '')
    .split(/[,;] /)
    .map((key) => Number(/^(\d+) bytes?$/.exec(key)?.[1]));
}

/** A type that the strategy lays out otherwise than rustc does, if there is one. */
export function misfitAmong(
  keyed: readonly Keyed[],
  sizeOf: (type: string) => number | undefined,
): string | undefined {
  return keyed
    .flatMap(({ node, sizes }) => node.bindings.filter(({ type }, i) => sizeOf(type) !== sizes[i]))
    .map(({ type }) => type)[0];
}
