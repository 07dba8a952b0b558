/** Runs in a worker. Whatever the text holds, each job ends in a result or a refusal. */
import type { BuildOptions, Compiler, Lab, Trial as Build } from '@specimen/compiler';
import { quantile } from 'simple-statistics';
import { sourceOf } from '@/content/languages';
import type { Program } from '../compute/jobs';
import { log } from '../log';
import { bodiesShown, graphShown, refusalShown, runShown } from './excerpts';
import type { PlaygroundJob, PlaygroundJobs, Worked } from './jobs';
import { SHOWN } from './limits';
import type {
  BuildOrder,
  Executable,
  Problem,
  Refusal,
  Timing,
  Trial,
  TrialOrder,
} from './schemas';
import { shapeOf } from './shape';

const NS_PER_MS = 1e6;
/** A compilation is timed up to this many times more, while they have taken less than this. */
const RETIMING = { times: 5, milliseconds: 100 };
/** One that was slower than this is not repeated. */
const SLOW_COMPILE_MS = 500;

type Handlers = {
  [Name in PlaygroundJob]: (
    input: PlaygroundJobs[Name]['input'],
  ) => Promise<PlaygroundJobs[Name]['output']>;
};
type Outcome<Result> = Result | Refusal | Promise<Result | Refusal>;

export function playgroundHandlers(compiler: Compiler): Handlers {
  function labOf({
    language,
    source,
    optimise,
  }: Program & BuildOptions): ReturnType<Compiler['lab']> {
    return compiler.lab(sourceOf(language, source), { optimise });
  }

  async function withLab<Result>(
    program: Program & BuildOptions,
    use: (lab: Lab) => Outcome<Result>,
  ): Promise<Worked<Result>> {
    const began = performance.now();
    const shape = shapeOf(program);
    let result: Result | Refusal;
    try {
      const lab = labOf(program);
      result = lab.status === 'refused' ? refusalShown(lab) : await use(lab);
    } catch (error) {
      log.error({ language: program.language, err: error }, 'The compiler failed on a program');
      result = refusal('fault', 'the compiler failed on this program, through a fault of its own');
    }
    return { result, shape, milliseconds: performance.now() - began };
  }

  function withBuild<Result>(
    order: BuildOrder,
    use: (build: Build, lab: Lab) => Outcome<Result>,
  ): Promise<Worked<Result>> {
    return withLab<Result>(order, (lab) => {
      const build = lab.build(order.strategy);
      return build.status === 'refused' ? refusalShown(build) : use(build, lab);
    });
  }

  /** The first compilation also fills the library's caches, so it counts only if it is the only one. */
  function timeCompiling(order: TrialOrder, firstMs: number): Timing {
    const samples: number[] = [];
    const until = firstMs > SLOW_COMPILE_MS ? 0 : performance.now() + RETIMING.milliseconds;
    while (samples.length < RETIMING.times && performance.now() < until) {
      const lab = labOf(order);
      if (lab.status === 'refused') break;
      const build = lab.build(order.strategy);
      if (build.status === 'refused') break;
      samples.push(lab.checkMs + build.compileMs);
    }
    return timingOf(samples.length > 0 ? samples : [firstMs]);
  }

  async function trial(order: TrialOrder, build: Build, lab: Lab): Promise<Trial> {
    const run = await build.measure({ interpret: order.interpret });
    const isInterpreted = order.interpret || run?.engine === 'interpreter';
    return {
      status: 'built',
      bodies: bodiesShown(build.bodies),
      bodyCount: build.bodies.length,
      codeBytes: build.codeBytes,
      compileTime: isInterpreted ? null : timeCompiling(order, lab.checkMs + build.compileMs),
      runTime: run?.time ?? null,
      run: run && runShown(run),
    };
  }

  const handlers: Handlers = {
    check: (program) => withLab(program, ({ home }) => ({ status: 'checked', home })),
    trial: (order) => withBuild(order, (build, lab) => trial(order, build, lab)),
    listing: (order) =>
      withBuild(order, (build) => ({ status: 'listed', ...build[order.stage]() })),
    instantiations: (program) =>
      withLab(program, (lab) => {
        const graph = lab.graph();
        return 'problem' in graph ? refusalShown(graph) : graphShown(graph);
      }),
    executable: (order) => withBuild(order, executableOf),
  };
  return handlers;
}

function executableOf({ executable, hasMain }: Build): Executable {
  if (!hasMain) return refusal('invalid', 'this is a library: it has no `main` to run');
  if (executable.length > SHOWN.executableBytes) {
    const limit = `${SHOWN.executableBytes / 2 ** 20} MB`;
    return refusal('limit', `the executable is larger than the limit of ${limit} for a download`);
  }
  return { status: 'linked', base64: Buffer.from(executable).toString('base64') };
}

function timingOf(milliseconds: number[]): Timing {
  const at = (share: number): number => quantile(milliseconds, share) * NS_PER_MS;
  const runs = milliseconds.length;
  return { median: at(0.5), lowerQuartile: at(0.25), upperQuartile: at(0.75), runs };
}

function refusal(kind: Problem['kind'], message: string): Refusal {
  const rendered = `error: ${message}`;
  return { status: 'refused', problem: { kind, message, range: null, notes: [], rendered } };
}
