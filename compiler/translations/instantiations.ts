/** The instantiation graph, and the cycle of one that has no end, read off what a strategy collected. */
import type { CallSite, InstanceEdge, InstanceGraph, InstanceNode } from '../api';
import type { Instantiations } from '../api-lab';
import { ELISION } from '../core/print-types';
import { Diagnostic, type Note } from '../diagnostics/diagnostic';
import { lastLineOf, lineOf, positionOf, textOf } from '../diagnostics/source';
import { explainRunaway } from '../strategies/runaway';
import type { Endless, Specialised } from '../strategies/specialise';
import type { Instance, Use } from '../strategies/worklist';
import { at, cached, present, reachable, zip } from '../support';
import type { Names } from './names';

export function instantiationsOf(names: Names, result: Specialised | Endless): Instantiations {
  const isWritten = (instance: Instance): boolean => names.isWritten(instance);
  if (result.kind === 'finite') {
    const usesOf = ({ uses }: Instance): Use[] => uses.filter((use) => use.emitted);
    return {
      ...graphOf(names, result.roots, result.instances.filter(isWritten), usesOf),
      cycle: [],
    };
  }

  const { opening, turn } = explainRunaway(result.path, result.compilation.world);
  const onPath = [at(opening, 0).caller, ...opening.map((use) => use.callee)];
  const usesOf = (instance: Instance): Use[] => opening.filter((use) => use.caller === instance);
  return {
    ...graphOf(names, result.roots, onPath.filter(isWritten), usesOf),
    cycle: turn
      .filter(({ use }) => use.caller.function.origin !== 'prelude' && !names.isPiece(use.callee))
      .map(({ use, grows }) => ({
        ...callSite(names, use),
        caller: names.nameOf(use.caller).function,
        grows,
      })),
  };
}

/** The refusal to build a program whose bodies never end. It shows the cycle. */
export function runawayDiagnostic(names: Names, { path, compilation }: Endless): Diagnostic {
  const { opening, turn } = explainRunaway(path, compilation.world);
  const written = turn.filter(
    ({ use }) => use.caller.function.origin !== 'prelude' && !names.isPiece(use.callee),
  );
  const { use: culprit } = written.find(({ grows }) => grows) ?? written[0] ?? at(turn, 0);
  const calls = written.map(({ use, grows }): Note => {
    const { typeParameters } = use.caller.function.signature();
    const caller = names.labelOf({ function: use.caller.function, typeArgs: typeParameters });
    const effect = grows ? ', at a larger type each time round' : '';
    const message = `\`${caller}\` needs \`${callSite(names, use).callee}\`${effect}`;
    return { message, span: use === culprit ? null : use.call.span };
  });
  const own = opening
    .map((use) => use.callee)
    .filter((instance) => instance.function.origin !== 'prelude' && !names.isPiece(instance));
  const first = own.findIndex((instance) => names.isWritten(instance));
  const chain = own.slice(Math.max(0, first)).map((instance) => names.labelOf(instance));
  const reason =
    names.scheme.strategy === 'size'
      ? 'each turn needs a body for a new size, so there would be no end to them'
      : 'monomorphization would never end';
  return new Diagnostic(
    'inexpressible',
    `reached the recursion limit while instantiating \`${names.nameOf(culprit.caller).function}\`: ${reason}`,
    culprit.call.span,
    [...calls, { message: `the instances begin ${chain.join(' → ')} → ${ELISION}`, span: null }],
  );
}

function callSite(names: Names, { call }: Use): CallSite {
  const callee = names.labelOf({ function: call.callee, typeArgs: call.typeArgs });
  return { ...positionOf(call.span), text: textOf(call.span), callee };
}

function graphOf(
  names: Names,
  roots: readonly Instance[],
  instances: readonly Instance[],
  usesOf: (instance: Instance) => readonly Use[],
): InstanceGraph {
  const isWritten = (instance: Instance): boolean => names.isWritten(instance);
  const ids = new Map(instances.map((instance, id) => [instance, id]));
  const sites = new Map<Use['call'], CallSite>();
  const beyondLibrary = new Map<Instance, Instance[]>();
  const libraryCallees = (instance: Instance): Instance[] =>
    isWritten(instance) ? [] : usesOf(instance).map((use) => use.callee);
  // A front end may start from a function of its own, which calls the program's.
  const starts = reachable(roots, libraryCallees);

  const nodes = instances.map((instance, id): InstanceNode => {
    const { span } = instance.function;
    const parameters = instance.function.signature().typeParameters;
    return {
      id,
      ...names.nameOf(instance),
      bindings: zip(parameters, instance.typeArgs).map(([parameter, type]) => ({
        parameter: parameter.name,
        type: names.program.printType(type),
      })),
      firstLine: lineOf(span),
      lastLine: lastLineOf(span),
      isRoot: starts.has(instance),
    };
  });

  const piecesOf = (instance: Instance): Instance[] =>
    usesOf(instance).flatMap(({ callee }) => (names.isPiece(callee) ? callee : []));
  const callsIn = (instance: Instance): Use[] =>
    [...reachable([instance], piecesOf)]
      .flatMap(usesOf)
      .filter((use) => !names.isPiece(use.callee));

  const edges = instances.flatMap((instance, from) =>
    callsIn(instance).flatMap((use) => {
      const targets = cached(beyondLibrary, use.callee, () =>
        [...reachable([use.callee], libraryCallees)].filter(isWritten),
      );
      return targets.map((target): InstanceEdge => ({
        ...cached(sites, use.call, () => callSite(names, use)),
        from,
        to: present(ids.get(target), 'node'),
        indirect: target !== use.callee,
      }));
    }),
  );
  return { nodes, edges };
}
