import type { Build, Compiler, Executable, Program, RunResult, Stage, StrategyName } from './api';
import { printProgram } from './core/print';
import { Diagnostic, pastLimit } from './diagnostics/diagnostic';
import type { Source } from './diagnostics/source';
import { loadHaskell } from './languages/haskell/haskell';
import { loadJava } from './languages/java/java';
import type { CheckedProgram, Language } from './languages/language';
import { loadRust } from './languages/rust/rust';
import { LIMITS } from './limits';
import type { Module } from './lir/lir';
import { printModule } from './lir/print';
import { verifyModule } from './lir/verify';
import { withinCompileLimit } from './run/deadline';
import { runModule } from './run/run';
import { lazy } from './support';
import { translateAbroad, translateAtHome } from './translations/matrix';
import type { HomeTranslation, Translation } from './translations/translation';
import { buildExecutable } from './x64/executable';

export interface CompilerOptions {
  /** Check each intermediate representation on the way. Tests do. */
  readonly verify?: boolean;
}

const loadLanguages = lazy(() => Promise.all([loadRust(), loadJava(), loadHaskell()]));

/** Grammars and preludes are loaded once, however often this is called. */
export async function loadCompiler({ verify = false }: CompilerOptions = {}): Promise<Compiler> {
  const languages = await loadLanguages();

  /** The whole pipeline. A stage runs when a later one, or a caller, first asks for it. */
  function stagesOf(language: Language, source: Source, strategy?: StrategyName): Stages {
    const checked = language.check(source);
    const home = lazy(() => translateAtHome(checked, { verify }));
    const translation =
      strategy && strategy !== checked.strategy
        ? lazy(() => translateAbroad(checked, strategy, { verify }))
        : home;
    const machineCode = (counting: boolean): MachineCode => {
      const module = translation().link({ counting });
      if (verify) verifyModule(module);
      return { module, executable: lazy(() => buildExecutable(module)) };
    };
    return {
      checked,
      home,
      translation,
      plain: lazy(() => machineCode(false)),
      counting: lazy(() => machineCode(true)),
    };
  }

  function open(source: Source, strategy?: StrategyName): Program {
    let kept: Stages | null = null;
    function compile<T>(finish: (stages: Stages) => T): T {
      const language = languageOf(source, languages);
      language.prepare?.();
      return withinCompileLimit(() => {
        const stages = kept ?? stagesOf(language, source, strategy);
        // Stages that are interrupted may be left half done.
        kept = null;
        const result = finish(stages);
        kept = stages;
        return result;
      });
    }
    return {
      analyze: () => compile((stages) => stages.home().analyze()),
      bodies: () => compile((stages) => stages.translation().bodies()),
      build: () => compile(buildOf),
      emit: (stage) => compile((stages) => print(stages, stage)),
    };
  }

  return {
    open,
    analyze: (source) => open(source).analyze(),
    build: (source, strategy) => open(source, strategy).build(),
    emit: (source, stage, strategy) => open(source, strategy).emit(stage),
  };
}

interface Stages {
  readonly checked: CheckedProgram;
  readonly home: () => HomeTranslation;
  readonly translation: () => Translation;
  readonly plain: () => MachineCode;
  readonly counting: () => MachineCode;
}

interface MachineCode {
  readonly module: Module;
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

function buildOf(stages: Stages): Build {
  const hasMain = stages.plain().module.entry !== null;
  return {
    hasMain,
    executable: stages.plain().executable(),
    async run(options = {}): Promise<RunResult> {
      if (!hasMain) {
        throw new Diagnostic('invalid', 'this is a library: it has no `main` to run', null);
      }
      const code = options.count ? withinCompileLimit(stages.counting) : stages.plain();
      return runModule(code.module, code.executable, options);
    },
  };
}

function print(stages: Stages, stage: Stage): string {
  switch (stage) {
    case 'core':
      return printProgram(stages.checked.core);
    case 'lowered':
      return stages.translation().print();
    case 'lir':
      return printModule(stages.plain().module);
    case 'asm': {
      const executable = stages.plain().executable();
      const listing = executable.symbols.map(
        (s) => `${s.name}:\n${executable.assembly(s).trimEnd()}\n`,
      );
      return listing.join('\n');
    }
  }
}
