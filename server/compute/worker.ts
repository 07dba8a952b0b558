/** The pool's entry point, and the only part of the server that loads the compiler. */
import { parentPort } from 'node:worker_threads';
import {
  Diagnostic,
  loadCompiler,
  type Build,
  type MachineSymbol,
  type RunResult,
} from '@specimen/compiler';
import { generateVariant, LANGUAGES, solveAgain, sourceOf } from '@/content';
import { Stopped } from '@/content/evidence';
import type { Language, Variant } from '@/content/presentation';
import { captureConsole } from '../log/console';
import { playgroundHandlers } from '../playground/work';
import { drawVariants } from '../sets/draw';
import { listQuestions, poseQuestion } from '../sets/pasting/work';
import type { Execution, JobName, Jobs, Program, Task } from './jobs';
import { refusable } from './refusal';

const ORIGIN_RANK: Record<MachineSymbol['origin'], number> = { program: 0, prelude: 1, runtime: 2 };

captureConsole();
const compiler = await loadCompiler();
/** Drafts are our own programs. Timing each would cost a thread, and the pool still ends a stuck job. */
const drafting = await loadCompiler({ compileSeconds: Infinity });

function build({ language, source }: Program): Build | Diagnostic {
  try {
    // A question is about an unoptimised build, in which every call can be seen.
    return compiler.open(sourceOf(language, source), undefined, { optimise: false }).build();
  } catch (error) {
    if (error instanceof Diagnostic) return error;
    throw error;
  }
}

function symbolsOf({ executable }: Build): MachineSymbol[] {
  return executable.symbols.toSorted((a, b) => ORIGIN_RANK[a.origin] - ORIGIN_RANK[b.origin]);
}

/** The output is that of the executable whose symbols are shown, which counts nothing. */
async function run(built: Build, language: Language): Promise<RunResult> {
  const result = await built.run();
  if (LANGUAGES[language].counts.length === 0) return result;
  return { ...result, counts: (await built.run({ count: true })).counts };
}

async function execute(program: Program): Promise<Execution> {
  const built = build(program);
  if (built instanceof Diagnostic) return { built: false, diagnostic: built.render() };
  return {
    built: true,
    executableBytes: built.executable.bytes.length,
    symbols: symbolsOf(built),
    run: built.hasMain ? await run(built, program.language) : null,
  };
}

function disassemble({ program, symbol }: Jobs['disassemble']['input']): string | null {
  const built = build(program);
  if (built instanceof Diagnostic) return null;
  const found = symbolsOf(built)[symbol];
  return found ? built.executable.assembly(found) : null;
}

async function solveUnlessRefused(variant: Variant): Promise<Variant | null> {
  try {
    return await solveAgain(compiler, variant);
  } catch (error) {
    if (error instanceof Diagnostic || error instanceof Stopped) return null;
    throw error;
  }
}

type Outcome<Name extends JobName> = Jobs[Name]['output'] | Promise<Jobs[Name]['output']>;

const HANDLERS: { [Name in JobName]: (input: Jobs[Name]['input']) => Outcome<Name> } = {
  generate: ({ type, seed, level }): Outcome<'generate'> =>
    generateVariant(drafting, type, seed, level),
  drawVariants: (draws): Outcome<'drawVariants'> => drawVariants(drafting, draws),
  listQuestions: (text): Outcome<'listQuestions'> => listQuestions(compiler, text),
  poseQuestion: (question): Outcome<'poseQuestion'> => poseQuestion(compiler, question),
  solveAgain: solveUnlessRefused,
  execute,
  disassemble,
  ...playgroundHandlers(compiler),
  // The readers and writers of files are large and seldom needed, so they load at their first job.
  async readDeck(upload): Promise<Jobs['readDeck']['output']> {
    const { readDeck } = await import('../anki/read');
    return refusable(() => readDeck(upload));
  },
  async readRoster(file): Promise<Jobs['readRoster']['output']> {
    const { readRoster } = await import('../roster/read');
    return refusable(() => readRoster(file));
  },
  prepareNotes: (notes): Outcome<'prepareNotes'> =>
    import('../anki/prepare').then((anki) => anki.prepareNotes(notes)),
  writePackage: (deck): Outcome<'writePackage'> =>
    import('../anki/write').then((anki) => anki.writePackage(deck)),
  writeExport: (order): Outcome<'writeExport'> =>
    import('../exports/write').then((files) => files.writeOrRefuse(order)),
  unprintableTitle: (title): Outcome<'unprintableTitle'> =>
    import('../exports/write').then((files) => files.unprintableTitle(title)),
};

export default function work<Name extends JobName>(task: Task<Name>): Outcome<Name> {
  parentPort?.postMessage(task.ticket);
  return HANDLERS[task.name](task.input);
}
