/** `mono` as a language's own strategy, whose instances the real compiler can confirm. */
import type { InstanceNode, MonoAnalysis } from '../api';
import { ELISION } from '../core/print-types';
import { pastLimit } from '../diagnostics/diagnostic';
import type { MonoProgram } from '../languages/language';
import type { StrategyOptions } from '../strategies/compilation';
import type { Specialised } from '../strategies/specialise';
import { emittedCallees } from '../strategies/worklist';
import { byCodeUnit, cached, reachable } from '../support';
import { translateBySpecialising } from './specialised';
import type { HomeTranslation } from './translation';
import { vtablesOf } from './vtables';

export function translateByMono(program: MonoProgram, options: StrategyOptions): HomeTranslation {
  const translation = translateBySpecialising(program, { strategy: 'mono', policy: null }, options);
  const { result } = translation;

  function analyze(): MonoAnalysis {
    if (result.kind === 'finite') vouchFor(program, result);
    const { cycle, ...graph } = translation.graph();
    const facts =
      result.kind === 'finite'
        ? { instances: listInstances(graph.nodes) }
        : { diverges: true as const };
    const vtables =
      result.kind === 'finite' ? vtablesOf(program, result) : { tables: [], calls: [] };
    return { strategy: 'mono', facts, graph, cycle, vtables };
  }
  return { ...translation, analyze };
}

function vouchFor(program: MonoProgram, { instances, compilation }: Specialised): void {
  for (const instance of instances) {
    if (instance.function.origin !== 'program') continue;
    const isRecursive = (): boolean =>
      reachable(emittedCallees(instance), emittedCallees).has(instance);
    const depth = Math.max(0, ...instance.typeArgs.map((type) => compilation.world.depthOf(type)));
    program.vouchFor(instance, { depth, isRecursive });
  }
}

function listInstances(nodes: readonly InstanceNode[]): Record<string, string[]> {
  const lists = new Map<string, Set<string>>();
  for (const node of nodes) {
    if (node.arguments === null) continue;
    if (node.arguments.includes(ELISION)) {
      pastLimit(null, `a type argument of \`${node.function}\` is past the limit of 2,000 parts`);
    }
    cached(lists, node.function, () => new Set<string>()).add(node.arguments);
  }
  // A shorter list of a type's own arguments sorts before a longer one, whatever follows it.
  const key = (entry: string): string => entry.replaceAll('; ', '\0');
  return Object.fromEntries(
    [...lists]
      .sort(([left], [right]) => byCodeUnit(left, right))
      .map(([name, list]) => [name, [...list].sort((a, b) => byCodeUnit(key(a), key(b)))]),
  );
}
