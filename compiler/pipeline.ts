import type {
  Build,
  BuildOptions,
  Compiler,
  Program,
  RunOptions,
  RunResult,
  Stage,
  StrategyName,
} from './api';
import type { Problem } from './api-lab';
import { printProgram } from './core/print';
import { plainText } from './core/print-lines';
import { Diagnostic, invalid, pastLimit } from './diagnostics/diagnostic';
import type { Source } from './diagnostics/source';
import { openLab } from './lab';
import { loadCSharp } from './languages/csharp/csharp';
import { loadHaskell } from './languages/haskell/haskell';
import { loadJava } from './languages/java/java';
import type { Language } from './languages/language';
import { loadRust } from './languages/rust/rust';
import { LIMITS } from './limits';
import { printModule } from './lir/print';
import { keepProgramsYoung } from './run/collector';
import { expectRun, runModule } from './run/run';
import { Job, type MachineCode, type Stages } from './stages';
import { lazy } from './support';
import { startParsing } from './syntax/grammar';

export interface CompilerOptions {
  /** Check each intermediate representation on the way. Tests do. */
  readonly verify?: boolean;
  /** Replaces `LIMITS.compileSeconds`, for a caller whose results must not depend on the machine's speed. */
  readonly compileSeconds?: number;
}

/** By extension. A language's grammar and prelude are loaded for its first program, once in a thread. */
const LANGUAGES: ReadonlyMap<string, () => Language> = new Map([
  ['.rs', lazy(loadRust)],
  ['.java', lazy(loadJava)],
  ['.hs', lazy(loadHaskell)],
  ['.cs', lazy(loadCSharp)],
]);

export async function loadCompiler({
  verify = false,
  compileSeconds = LIMITS.compileSeconds,
}: CompilerOptions = {}): Promise<Compiler> {
  keepProgramsYoung();
  await startParsing();

  const jobFor = (source: Source, options?: BuildOptions): Job =>
    new Job(
      source,
      lazy(() => languageOf(source)),
      { verify, ...options },
      compileSeconds,
    );

  const open = (source: Source, strategy?: StrategyName, options?: BuildOptions): Program =>
    programOf(jobFor(source, options), strategy);

  return {
    open,
    analyze: (source) => open(source).analyze(),
    build: (source, strategy) => open(source, strategy).build(),
    emit: (source, stage, strategy) => open(source, strategy).emit(stage),
    lab: (source, options) => openLab(jobFor(source, options)),
    diagnose(source): Problem | null {
      const lab = openLab(jobFor(source));
      return lab.status === 'refused' ? lab.problem : null;
    },
  };
}

function languageOf(source: Source): Language {
  const { name, text } = source;
  if (
    text.length > LIMITS.sourceBytes ||
    new TextEncoder().encode(text).length > LIMITS.sourceBytes
  ) {
    pastLimit(null, `the source is larger than the limit of ${LIMITS.sourceBytes / 1024} KB`);
  }
  // No file can hold one, so a real compiler would be given some other text.
  const start = text.search(/\p{Surrogate}/u);
  if (start >= 0) {
    invalid({ source, start, end: start + 1 }, 'this is half of a character: a lone surrogate');
  }

  for (const [extension, load] of LANGUAGES) {
    if (name.toLowerCase().endsWith(extension)) return load();
  }
  const known = [...LANGUAGES.keys()].join(', ');
  throw new Diagnostic('unsupported', `${name}: only files that end in ${known} are read`, null);
}

function programOf(job: Job, strategy?: StrategyName): Program {
  return {
    analyze: () => job.compile(undefined, (stages) => stages.home().analyze()),
    bodies: () => job.compile(strategy, (stages) => stages.translation().bodies()),
    isAtHome: () => !strategy || strategy === job.check().value.strategy,
    build: () => buildOf(job, strategy),
    run: (options) => runSoonest(job, strategy, options),
    emit: (stage) => job.compile(strategy, (stages) => print(stages, stage)),
    under: (other) => programOf(job, other),
  };
}

function buildOf(job: Job, strategy?: StrategyName): Build {
  const { plain, executable } = job.compile(strategy, (stages) => ({
    plain: stages.plain(),
    executable: stages.plain().executable(),
  }));
  const hasMain = plain.module.entry !== null;
  return {
    hasMain,
    executable,
    run: (options) =>
      hasMain && !options?.count
        ? runModule(plain.module, plain.executable, options)
        : run(job, strategy, options),
  };
}

/** Optimising takes longer than most programs run for. One that outlasts this is started again. */
const DRAFT_MS = 50;

/** A program takes no input, so a run that is given up has changed nothing. */
async function runSoonest(
  job: Job,
  strategy?: StrategyName,
  options: RunOptions = {},
): Promise<RunResult> {
  expectRun(options);
  const { module, draft } = prepareRun(job, strategy, options, 'draft');
  const result = await runModule(module, draft, options, DRAFT_MS);
  const mayDoBetter = result.outcome === 'time-limit' || result.outcome === 'stack-limit';
  return mayDoBetter && result.engine === 'native' ? run(job, strategy, options) : result;
}

async function run(
  job: Job,
  strategy?: StrategyName,
  options: RunOptions = {},
): Promise<RunResult> {
  const { module, executable } = prepareRun(job, strategy, options, 'executable');
  return runModule(module, executable, options);
}

function prepareRun(
  job: Job,
  strategy: StrategyName | undefined,
  { count, interpret }: RunOptions,
  wanted: 'draft' | 'executable',
): MachineCode {
  const code = job.compile(strategy, (stages) => {
    const chosen = count ? stages.counting() : stages.plain();
    if (!interpret && chosen.module.entry !== null) chosen[wanted]();
    return chosen;
  });
  if (code.module.entry !== null) return code;
  throw new Diagnostic('invalid', 'this is a library: it has no `main` to run', null);
}

function print(stages: Stages, stage: Stage): string {
  switch (stage) {
    case 'core':
      return printProgram(stages.checked.core);
    case 'lowered':
      return plainText(stages.translation().print());
    case 'lir':
      return printModule(stages.plain().optimised());
    case 'asm': {
      const executable = stages.plain().executable();
      const listing = executable.symbols.map(
        (s) => `${s.name}:\n${executable.assembly(s).trimEnd()}\n`,
      );
      return listing.join('\n');
    }
  }
}
