import type { LinkedLine } from '../api-lab';
import { printFunction } from '../core/print';
import { paragraphs } from '../core/print-lines';
import type { MonoProgram } from '../languages/language';
import type { StrategyOptions } from '../strategies/compilation';
import { monomorphize } from '../strategies/mono';
import type { Instance } from '../strategies/worklist';
import { analysisOf, runawayDiagnostic } from './mono-analysis';
import { compiledBody, type HomeTranslation } from './translation';

export function translateByMono(program: MonoProgram, options: StrategyOptions): HomeTranslation {
  const lowered = monomorphize(program.core, options);
  const { collection, world } = lowered;

  function instances(): readonly Instance[] {
    if (collection.kind === 'runaway') throw runawayDiagnostic(program, lowered, collection.path);
    return collection.instances;
  }

  function printInstance(instance: Instance): LinkedLine[] {
    const close = world.closerFor(instance);
    return printFunction(program.nameOf(instance).label, instance.function, {
      type: close,
      callee: (call) => program.nameOf(world.targetOf(call.callee, call.typeArgs.map(close))).label,
    });
  }

  return {
    analyze: () => analysisOf(program, lowered),
    bodies: () =>
      instances()
        .filter((instance) => instance.function.origin === 'program')
        .map((instance) => compiledBody(instance.function, program.nameOf(instance))),
    print(): LinkedLine[] {
      const own = instances().filter((instance) => instance.function.origin !== 'prelude');
      return paragraphs(own.map(printInstance));
    },
    link: () => lowered.link(instances(), (instance) => program.nameOf(instance).label),
  };
}
