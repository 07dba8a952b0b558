import type { Compiler, Lab, Source, StrategyName } from '@specimen/compiler';
import { Command } from 'commander';
import { refuse, STRATEGIES, withProgram } from '../compile';
import { STATUS, type Status } from '../exit';
import { printLines, showProgress } from '../output';
import { comparisonReport, type Comparison, type Row } from '../reports/comparison';

const COMPILE_ROUNDS = 4;
/** No further round starts once the rounds have taken this long. */
const COMPILE_BUDGET_MS = 3000;

interface Options {
  readonly json?: true;
  readonly interpret?: true;
}

export function compareCommand(): Command {
  return new Command('compare')
    .description('build and run a program under all five strategies, side by side')
    .argument('<FILE>', 'a program or a library')
    .option('--json', 'print the result as JSON')
    .option('--interpret', 'use the interpreter, which gives counts and no run times')
    .action(compare);
}

async function compare(path: string, options: Options): Promise<void> {
  const comparison = await withProgram(path, (compiler, source) =>
    comparisonOf(compiler, source, options),
  );
  process.exitCode = statusOf(comparison);
  await printLines(
    options.json ? [JSON.stringify(comparison, null, 2)] : comparisonReport(comparison),
  );
}

async function comparisonOf(
  compiler: Compiler,
  source: Source,
  options: Options,
): Promise<Comparison> {
  const open = (): Lab => {
    const lab = compiler.lab(source);
    return lab.status === 'refused' ? refuse(lab.problem) : lab;
  };
  const lab = open();
  const rows: Row[] = [];
  for (const strategy of STRATEGIES) {
    showProgress('comparing', rows.length, STRATEGIES.length);
    rows.push(await rowOf(lab, strategy, options));
  }
  showProgress('comparing', rows.length, STRATEGIES.length);
  return { home: lab.home, strategies: withWarmCompileTimes(rows, open) };
}

async function rowOf(lab: Lab, strategy: StrategyName, { interpret }: Options): Promise<Row> {
  const trial = lab.build(strategy);
  if (trial.status === 'refused') return { strategy, ...trial };
  const { status, bodies, codeBytes, compileMs } = trial;
  const run = await trial.measure({ interpret });
  return { strategy, status, bodies, codeBytes, compileMs, run };
}

/**
 * In a new process, whichever strategy goes first also pays for the library and for warming up the
 * JIT. So all are built again in turn, and each keeps its best time.
 */
function withWarmCompileTimes(first: readonly Row[], open: () => Lab): readonly Row[] {
  const end = performance.now() + COMPILE_BUDGET_MS;
  let rows = first;
  for (let round = 1; round < COMPILE_ROUNDS && performance.now() < end; round++) {
    const lab = open();
    rows = rows.map((row) => {
      if (row.status === 'refused') return row;
      const again = lab.build(row.strategy);
      const isFaster = again.status === 'built' && again.compileMs < row.compileMs;
      return isFaster ? { ...row, compileMs: again.compileMs } : row;
    });
  }
  return rows;
}

/** That some strategy cannot express the program is a result. */
function statusOf({ strategies }: Comparison): Status {
  const hasFailed = (row: Row): boolean =>
    row.status === 'built'
      ? row.run !== null && row.run.outcome !== 'finished'
      : row.problem.kind === 'invalid' || row.problem.kind === 'limit';
  if (strategies.some(hasFailed)) return STATUS.failed;
  return strategies.some(({ status }) => status === 'built') ? STATUS.done : STATUS.refused;
}
