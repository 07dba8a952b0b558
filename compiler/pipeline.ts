import { analysisOf, runawayDiagnostic } from './analysis';
import type { Build, Compiler, Executable, RunResult, Stage, StrategyName } from './api';
import { printFunction, printProgram } from './core/print';
import { Diagnostic, pastLimit } from './diagnostics/diagnostic';
import type { Source } from './diagnostics/source';
import type { CheckedProgram, Language } from './languages/language';
import { loadRust } from './languages/rust/rust';
import { LIMITS } from './limits';
import type { Module } from './lir/lir';
import { printModule } from './lir/print';
import { verifyModule } from './lir/verify';
import { withinCompileLimit } from './run/deadline';
import { runModule } from './run/run';
import { monomorphize, type Lowered } from './strategies/mono';
import type { Instance } from './strategies/worklist';
import { lazy } from './support';
import { buildExecutable } from './x64/executable';

export interface CompilerOptions {
  /** Check each intermediate representation on the way. Tests do. */
  readonly verify?: boolean;
}

const STRATEGIES: Record<StrategyName, typeof monomorphize> = { mono: monomorphize };

const loadLanguages = lazy(() => Promise.all([loadRust()]));

/** Grammars and preludes are loaded once, however often this is called. */
export async function loadCompiler({ verify = false }: CompilerOptions = {}): Promise<Compiler> {
  const languages = await loadLanguages();

  /** The whole pipeline. A stage runs when a later one, or a caller, first asks for it. */
  function stagesOf(source: Source, strategy?: StrategyName): Stages {
    const language = languageOf(source, languages);
    const checked = language.check(source);
    const lowered = lazy(() => STRATEGIES[strategy ?? language.strategy](checked.core, { verify }));
    const module = lazy(() => {
      const instances = finiteInstances(checked, lowered());
      const linked = lowered().link(instances, (instance) => checked.nameOf(instance).label);
      if (verify) verifyModule(linked);
      return linked;
    });
    const executable = lazy(() => buildExecutable(module()));
    return { checked, lowered, module, executable };
  }

  return {
    analyze: (source) =>
      withinCompileLimit(() => {
        const { checked, lowered } = stagesOf(source);
        return analysisOf(checked, lowered());
      }),
    build: (source, strategy) => withinCompileLimit(() => buildOf(stagesOf(source, strategy))),
    emit: (source, stage, strategy) =>
      withinCompileLimit(() => print(stagesOf(source, strategy), stage)),
  };
}

interface Stages {
  readonly checked: CheckedProgram;
  readonly lowered: () => Lowered;
  readonly module: () => Module;
  readonly executable: () => Executable;
}

function languageOf({ name, text }: Source, languages: readonly Language[]): Language {
  if (
    text.length > LIMITS.sourceBytes ||
    new TextEncoder().encode(text).length > LIMITS.sourceBytes
  ) {
    pastLimit(null, `the source is larger than the limit of ${LIMITS.sourceBytes / 1024} KB`);
  }
  const language = languages.find(({ extension }) => name.toLowerCase().endsWith(extension));
  if (language) return language;
  const known = languages.map(({ extension }) => extension).join(', ');
  throw new Diagnostic('unsupported', `${name}: only files that end in ${known} are read`, null);
}

function finiteInstances(checked: CheckedProgram, lowered: Lowered): readonly Instance[] {
  const { collection } = lowered;
  if (collection.kind === 'runaway') throw runawayDiagnostic(checked, lowered, collection.path);
  return collection.instances;
}

function buildOf(stages: Stages): Build {
  const module = stages.module();
  const executable = stages.executable();
  return {
    hasMain: module.entry !== null,
    executable,
    async run(options = {}): Promise<RunResult> {
      if (module.entry === null) {
        throw new Diagnostic('invalid', 'this is a library: it has no `main` to run', null);
      }
      return runModule(module, () => executable, options);
    },
  };
}

function print(stages: Stages, stage: Stage): string {
  switch (stage) {
    case 'core':
      return printProgram(stages.checked.core);
    case 'lowered':
      return printLowered(stages.checked, stages.lowered());
    case 'lir':
      return printModule(stages.module());
    case 'asm': {
      const executable = stages.executable();
      const listing = executable.symbols.map(
        (s) => `${s.name}:\n${executable.assembly(s).trimEnd()}\n`,
      );
      return listing.join('\n');
    }
  }
}

function printLowered(checked: CheckedProgram, lowered: Lowered): string {
  const { world } = lowered;
  const bodies = finiteInstances(checked, lowered)
    .filter((instance) => instance.function.origin !== 'prelude')
    .map((instance) => {
      const close = world.closerFor(instance);
      return printFunction(checked.nameOf(instance).label, instance.function, {
        type: close,
        callee: (call) =>
          checked.nameOf(world.targetOf(call.callee, call.typeArgs.map(close))).label,
      });
    });
  return `${bodies.join('\n\n')}\n`;
}
