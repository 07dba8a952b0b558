/** The pipeline from a checked program on, and what is kept of it between one request and the next. */
import type { BuildOptions, Executable, StrategyName } from './api';
import { Diagnostic } from './diagnostics/diagnostic';
import type { Source } from './diagnostics/source';
import type { CheckedProgram, Language } from './languages/language';
import type { Module } from './lir/lir';
import { optimise } from './lir/optimiser/optimise';
import { verifyModule } from './lir/verify';
import { withinCompileLimit } from './run/deadline';
import { timed, type Timed } from './run/stopwatch';
import { preludeBodies } from './strategies/body-cache';
import type { StrategyOptions } from './strategies/compilation';
import { lazy } from './support';
import { translateAbroad, translateAtHome } from './translations/matrix';
import type { HomeTranslation, Translation } from './translations/translation';
import { buildExecutable } from './x64/executable';

export interface Stages {
  readonly checked: CheckedProgram;
  readonly home: () => HomeTranslation;
  readonly translation: () => Translation;
  readonly plain: () => MachineCode;
  readonly counting: () => MachineCode;
  /** The plain code, in an executable that times it. */
  readonly timed: () => Executable;
  /** How long the plain executable took, provided that this is what first asks for it. */
  readonly buildMs: () => number;
}

export interface MachineCode {
  /** As the strategy left it. This is what the interpreter runs. */
  readonly module: Module;
  readonly optimised: () => Module;
  readonly executable: () => Executable;
  /** Not optimised, and so ready sooner. */
  readonly draft: () => Executable;
}

type JobOptions = StrategyOptions & BuildOptions;

/** A stage runs when a later one, or a caller, first asks for it. */
function stagesOf(checked: CheckedProgram, strategy: StrategyName, options: JobOptions): Stages {
  const home = lazy(() => translateAtHome(checked, options));
  const translation =
    strategy === checked.strategy ? home : lazy(() => translateAbroad(checked, strategy, options));
  const verified = (module: Module): Module => {
    if (options.verify) verifyModule(module);
    return module;
  };
  const machineCode = (counting: boolean): MachineCode => {
    const module = verified(translation().link({ counting }));
    const optimised = lazy(() =>
      options.optimise === false ? module : verified(optimise(module)),
    );
    const executable = lazy(() => buildExecutable(optimised()));
    return { module, optimised, executable, draft: lazy(() => buildExecutable(module)) };
  };
  const plain = lazy(() => machineCode(false));
  return {
    checked,
    home,
    translation,
    plain,
    counting: lazy(() => machineCode(true)),
    timed: () => buildExecutable(plain().optimised(), { isTimed: true }),
    buildMs: lazy(() => timed(() => plain().executable()).ms),
  };
}

/** A request that had to compile this many of the prelude's bodies was the first of its kind. */
const COLD_MISSES = 20;

interface Kept {
  readonly check: Timed<CheckedProgram>;
  readonly stages: Map<StrategyName, Stages>;
}

/**
 * One source. Each request runs under the compile-time limit, and reuses what earlier ones made.
 * A request that stops may leave its stages half done, so they are thrown away; and so is the checked
 * program if it was a limit that stopped it, which can strike anywhere.
 */
export class Job {
  private kept: Kept | null = null;

  constructor(
    readonly source: Source,
    private readonly language: () => Language,
    private readonly options: JobOptions,
    private readonly limitSeconds: number,
  ) {}

  check(): Timed<CheckedProgram> {
    return this.request(({ check }) => check);
  }

  /** Without a strategy, uses the language's own. */
  compile<T>(wanted: StrategyName | undefined, finish: (stages: Stages) => T): T {
    return this.request(({ check: { value: checked }, stages }) => {
      const strategy = wanted ?? checked.strategy;
      const own = stages.get(strategy) ?? stagesOf(checked, strategy, this.options);
      stages.delete(strategy);
      const result = finish(own);
      stages.set(strategy, own);
      return result;
    });
  }

  private request<T>(work: (kept: Kept) => T): T {
    const language = this.language();
    language.prepare?.();
    const { misses } = preludeBodies;
    const job = (): T => {
      const kept = this.kept ?? {
        check: timed(() => language.check(this.source)),
        stages: new Map(),
      };
      this.kept = null;
      try {
        const result = work(kept);
        this.kept = kept;
        return result;
      } catch (error) {
        if (error instanceof Diagnostic && error.kind !== 'limit') this.kept = kept;
        throw error;
      }
    };
    return withinCompileLimit(
      job,
      () => preludeBodies.misses - misses >= COLD_MISSES,
      this.limitSeconds,
    );
  }
}
