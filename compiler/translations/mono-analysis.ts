/** Reads the facts, and the graph that explains them, off what a strategy collected. */
import type { CallSite, InstanceEdge, InstanceGraph, InstanceNode, MonoAnalysis } from '../api';
import { ELISION } from '../core/print-types';
import { Diagnostic, pastLimit, type Note } from '../diagnostics/diagnostic';
import { lastLineOf, lineOf, positionOf, textOf } from '../diagnostics/source';
import type { MonoProgram } from '../languages/language';
import type { Lowered } from '../strategies/mono';
import { explainRunaway } from '../strategies/runaway';
import { emittedCallees, type Instance, type Use } from '../strategies/worklist';
import { at, byCodeUnit, cached, present, reachable, zip } from '../support';

export function analysisOf(program: MonoProgram, lowered: Lowered): MonoAnalysis {
  const { collection } = lowered;
  if (collection.kind === 'finite') {
    const written = collection.instances.filter(isWritten);
    for (const instance of written) {
      const isRecursive = (): boolean =>
        reachable(emittedCallees(instance), emittedCallees).has(instance);
      const depth = Math.max(0, ...instance.typeArgs.map((type) => lowered.world.depthOf(type)));
      program.vouchFor(instance, { depth, isRecursive });
    }
    const graph = graphOf(program, lowered, written, ({ uses }) => uses.filter((u) => u.emitted));
    return { strategy: 'mono', facts: { instances: listInstances(graph.nodes) }, graph, cycle: [] };
  }

  const { opening, turn } = explainRunaway(collection.path, lowered.world);
  const onPath = [at(opening, 0).caller, ...opening.map((use) => use.callee)];
  const usesOf = (instance: Instance): Use[] => opening.filter((use) => use.caller === instance);
  return {
    strategy: 'mono',
    facts: { diverges: true },
    graph: graphOf(program, lowered, onPath.filter(isWritten), usesOf),
    cycle: turn
      .filter(({ use }) => isWritten(use.caller))
      .map(({ use, grows }) => ({
        ...callSite(program, use),
        caller: program.nameOf(use.caller).function,
        grows,
      })),
  };
}

/** The refusal to build a program whose instances never end. It shows the cycle. */
export function runawayDiagnostic(
  program: MonoProgram,
  lowered: Lowered,
  path: readonly Use[],
): Diagnostic {
  const { opening, turn } = explainRunaway(path, lowered.world);
  const written = turn.filter(({ use }) => use.caller.function.origin !== 'prelude');
  const { use: culprit } = written.find(({ grows }) => grows) ?? written[0] ?? at(turn, 0);
  const calls = written.map(({ use, grows }): Note => {
    const { typeParameters } = use.caller.function.signature();
    const caller = program.nameOf({ function: use.caller.function, typeArgs: typeParameters });
    const effect = grows ? ', at a larger type each time round' : '';
    const message = `\`${caller.label}\` needs \`${callSite(program, use).callee}\`${effect}`;
    return { message, span: use === culprit ? null : use.call.span };
  });
  const chain = opening
    .map((use) => use.callee)
    .filter(isWritten)
    .map((instance) => program.nameOf(instance).label);
  return new Diagnostic(
    'inexpressible',
    `reached the recursion limit while instantiating \`${program.nameOf(culprit.caller).function}\`: ` +
      'monomorphization would never end',
    culprit.call.span,
    [...calls, { message: `the instances begin ${chain.join(' → ')} → ${ELISION}`, span: null }],
  );
}

function isWritten(instance: Instance): boolean {
  return instance.function.origin === 'program';
}

function callSite(program: MonoProgram, { call }: Use): CallSite {
  const callee = program.nameOf({ function: call.callee, typeArgs: call.typeArgs }).label;
  return { ...positionOf(call.span), text: textOf(call.span), callee };
}

function graphOf(
  program: MonoProgram,
  { roots }: Lowered,
  instances: readonly Instance[],
  usesOf: (instance: Instance) => readonly Use[],
): InstanceGraph {
  const ids = new Map(instances.map((instance, id) => [instance, id]));
  const rootSet = new Set(roots);
  const sites = new Map<Use['call'], CallSite>();
  const beyondLibrary = new Map<Instance, Instance[]>();
  const libraryCallees = (instance: Instance): Instance[] =>
    isWritten(instance) ? [] : usesOf(instance).map((use) => use.callee);

  const nodes = instances.map((instance, id): InstanceNode => {
    const { span } = instance.function;
    const parameters = instance.function.signature().typeParameters;
    return {
      id,
      ...program.nameOf(instance),
      bindings: zip(parameters, instance.typeArgs).map(([parameter, type]) => ({
        parameter: parameter.name,
        type: program.printType(type),
      })),
      firstLine: lineOf(span),
      lastLine: lastLineOf(span),
      isRoot: rootSet.has(instance),
    };
  });

  const edges = instances.flatMap((instance, from) =>
    usesOf(instance).flatMap((use) => {
      const targets = cached(beyondLibrary, use.callee, () =>
        [...reachable([use.callee], libraryCallees)].filter(isWritten),
      );
      return targets.map((target): InstanceEdge => ({
        ...cached(sites, use.call, () => callSite(program, use)),
        from,
        to: present(ids.get(target), 'node'),
        indirect: target !== use.callee,
      }));
    }),
  );
  return { nodes, edges };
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
