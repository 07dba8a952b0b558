/** A program under a strategy that knows its instantiations: see `strategies/specialise.ts`. */
import type { ClrAnalysis, CompiledBody } from '../api';
import type { Instantiations } from '../api-lab';
import { unsupported } from '../diagnostics/diagnostic';
import type { ClrProgram, NamedProgram } from '../languages/language';
import type { StrategyOptions } from '../strategies/compilation';
import { specialise, type Endless, type Scheme, type Specialised } from '../strategies/specialise';
import { byCodeUnit, cached, lazy } from '../support';
import { instantiationsOf, runawayDiagnostic } from './instantiations';
import { Names } from './names';
import { printSpecialised } from './specialised-listing';
import { compiledBody, type HomeTranslation, type Translation } from './translation';

export interface SpecialisedTranslation extends Translation {
  readonly result: Specialised | Endless;
  graph(): Instantiations;
}

export function translateBySpecialising(
  program: NamedProgram,
  scheme: Scheme,
  options: StrategyOptions,
): SpecialisedTranslation {
  const result = specialise(program.core, scheme, options);
  const names = new Names(program, scheme);

  function finite(): Specialised {
    if (result.kind === 'runaway') throw runawayDiagnostic(names, result);
    return result;
  }

  return {
    result,
    graph: () => instantiationsOf(names, result),
    bodies: lazy(() => bodiesOf(names, finite())),
    print: () => printSpecialised(names, finite()),
    link: ({ counting }) =>
      finite().link({ isCounting: counting, symbolOf: (instance) => names.symbolOf(instance) }),
  };
}

export function translateAsClr(
  program: ClrProgram,
  scheme: Scheme,
  options: StrategyOptions,
): HomeTranslation {
  const translation = translateBySpecialising(program, scheme, options);
  const { result } = translation;
  const { entry } = program.core;

  function analyze(): ClrAnalysis {
    if (entry && result.kind === 'finite' && !result.trial?.isComplete) {
      unsupported(entry.span, 'listing the bodies that run, in a program that runs for this long');
    }
    const gap = result.kind === 'finite' && program.gapIn(result.trial?.stderr ?? '');
    if (entry && gap) unsupported(entry.span, `${gap}, on which the run stops,`);
    const bodies = entry ? translation.bodies() : [];
    const lists = new Map<string, string[]>();
    for (const body of bodies) {
      if (body.arguments !== null) cached(lists, body.function, () => []).push(body.arguments);
    }
    const sorted = [...lists]
      .sort(([left], [right]) => byCodeUnit(left, right))
      .map(([name, list]) => [name, list.sort(byCodeUnit)] as const);
    return { strategy: 'clr', facts: { instances: Object.fromEntries(sorted) }, bodies };
  }
  return { ...translation, analyze };
}

function bodiesOf(names: Names, { compilation, instances }: Specialised): CompiledBody[] {
  const written = instances.filter((instance) => names.isWritten(instance));
  const sharers = new Map(written.map((one) => [compilation.codeFor(one), [] as string[]]));
  for (const one of written) {
    if (!compilation.isShared(one)) sharers.get(compilation.codeFor(one))?.push(names.labelOf(one));
  }
  return [...sharers].map(([body, labels]) =>
    compiledBody(
      body.function,
      names.nameOf(body),
      body.typeArgs.length > 0 && names.scheme.strategy !== 'erasure' ? labels : [],
    ),
  );
}
