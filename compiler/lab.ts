/** Sets the strategies side by side. `api-lab.ts` says what each result means. */
import type { Executable, MachineSymbol, RunResult, StrategyName } from './api';
import type {
  Instantiations,
  Lab,
  LinkedLine,
  Listing,
  Measurement,
  Refusal,
  RunTime,
  Trial,
  TrialOptions,
} from './api-lab';
import { ELISION } from './core/print-types';
import { Diagnostic } from './diagnostics/diagnostic';
import { orRefusal } from './diagnostics/problem';
import { LIMITS } from './limits';
import { runModule, timeExecutable } from './run/run';
import type { Job, Stages } from './stages';

export function openLab(job: Job): Lab | Refusal {
  return orRefusal(job.source, (): Lab => {
    const { value: checked, ms: checkMs } = job.check();
    return {
      status: 'checked',
      home: checked.strategy,
      checkMs,
      graph: () => orRefusal(job.source, () => job.compile('mono', graphOf)),
      build: (strategy) => orRefusal(job.source, () => trialOf(job, strategy)),
    };
  });
}

function graphOf(stages: Stages): Instantiations {
  const graph = stages.translation().graph?.();
  if (graph) return graph;
  throw new Diagnostic('unsupported', 'the instantiation graph of this language', null);
}

function trialOf(job: Job, strategy: StrategyName): Trial {
  const { plain, compileMs, bodies } = job.compile(strategy, (stages) => ({
    compileMs: stages.buildMs(),
    plain: stages.plain(),
    bodies: stages.translation().bodies(),
  }));
  const executable = plain.executable();
  const hasMain = plain.module.entry !== null;

  /** More work on what is already built can still reach the time limit. */
  const further = <T>(finish: (stages: Stages) => T): T | Refusal =>
    orRefusal(job.source, () => job.compile(strategy, finish));

  function listing(print: (stages: Stages) => Iterable<LinkedLine>): Listing {
    const result = further((stages) => bounded(print(stages)));
    return 'problem' in result ? { lines: [], cut: result.problem.message } : result;
  }

  async function run(options: TrialOptions = {}): Promise<RunResult | null> {
    return hasMain ? runModule(plain.module, plain.executable, options) : null;
  }

  async function count({ engine, outcome }: RunResult): Promise<Pick<RunResult, 'counts'>> {
    const code = further((stages) => {
      if (engine === 'native') stages.counting().executable();
      return stages.counting();
    });
    if ('problem' in code) return {};
    const options = { interpret: engine === 'interpreter', count: true };
    const counted = await runModule(code.module, code.executable, options);
    return counted.outcome === outcome ? { counts: counted.counts } : {};
  }

  async function time({ engine, outcome }: RunResult): Promise<RunTime | null> {
    if (engine !== 'native' || outcome !== 'finished') return null;
    const code = further((stages) => stages.timed());
    return 'problem' in code ? null : timeExecutable(code);
  }

  async function measure(options: TrialOptions = {}): Promise<Measurement | null> {
    const result = await run(options);
    if (!result) return null;
    if (!endedByItself(result)) return { ...result, time: null };
    return { ...result, ...(await count(result)), time: await time(result) };
  }

  return {
    status: 'built',
    strategy,
    hasMain,
    bodies,
    codeBytes: { program: bytesOf(executable, 'program'), library: bytesOf(executable, 'prelude') },
    compileMs,
    executable: executable.bytes,
    lowered: () => listing((stages) => stages.translation().print()),
    assembly: () => listing(() => ownAssembly(executable, job)),
    run,
    measure,
  };
}

function endedByItself({ outcome }: RunResult): boolean {
  return outcome === 'finished' || outcome === 'failed';
}

function bytesOf({ symbols }: Executable, origin: MachineSymbol['origin']): number {
  return symbols.reduce((sum, symbol) => sum + (symbol.origin === origin ? symbol.size : 0), 0);
}

/** A symbol is printed only when its turn comes, so what is cut off costs nothing. */
function* ownAssembly(executable: Executable, { source }: Job): Iterable<LinkedLine> {
  const own = executable.symbols.filter(({ origin }) => origin === 'program');
  for (const [index, symbol] of own.entries()) {
    const lines = executable.linkedAssembly(symbol, source);
    if (index > 0) yield { text: '', sourceLine: null };
    yield { text: `${symbol.name}:`, sourceLine: lines[0]?.sourceLine ?? null };
    yield* lines;
  }
}

function bounded(all: Iterable<LinkedLine>): Listing {
  const { listingLines, listingColumns } = LIMITS;
  const lines: LinkedLine[] = [];
  for (const line of all) {
    if (lines.length === listingLines) {
      return { lines, cut: `the listing is longer than the limit of ${listingLines} lines` };
    }
    const isLong = line.text.length > listingColumns;
    lines.push(isLong ? { ...line, text: shortened(line.text, listingColumns) } : line);
  }
  return { lines, cut: null };
}

/** Never ends between the halves of a surrogate pair. */
function shortened(text: string, length: number): string {
  return text.slice(0, length - ELISION.length).replace(/[\uD800-\uDBFF]$/, '') + ELISION;
}
