/** The files beside a lesson, and what the compiler makes of them. Each is compiled at most once. */
import {
  Diagnostic,
  type Analysis,
  type Build,
  type CompiledBody,
  type Compiler,
  type RunResult,
  type Source,
  type StrategyName,
} from '@specimen/compiler';
import { readRecording, RECORDING_EXTENSION } from './recording';

export const LESSON_FILE = 'lesson.md';

/** Texts, by file name. */
export type Files = ReadonlyMap<string, string>;

function remembered<Value>(make: (file: string) => Value): (file: string) => Value {
  const values = new Map<string, Value>();
  return (file) => {
    const value = values.get(file) ?? make(file);
    values.set(file, value);
    return value;
  };
}

export class Folder {
  private readonly shown = new Set([LESSON_FILE]);

  constructor(
    private readonly compiler: Compiler,
    private readonly files: Files,
  ) {}

  text(file: string): string {
    const text = this.files.get(file);
    if (text === undefined) throw new Error(`there is no file “${file}” beside the lesson`);
    return text;
  }

  /** The text of a file that goes on the page. */
  show(file: string): string {
    this.shown.add(file);
    return this.text(file);
  }

  neverShown(): string[] {
    return [...this.files.keys()].filter((file) => !this.shown.has(file));
  }

  isInRecording(file: string): boolean {
    return [...this.files]
      .filter(([name]) => name.endsWith(RECORDING_EXTENSION))
      .flatMap(([, text]) => readRecording(text))
      .some(({ command }) => command.split(' ').includes(file));
  }

  readonly verdict = remembered((file): Analysis | Diagnostic => {
    try {
      return this.compiler.analyze(this.source(file));
    } catch (error) {
      if (error instanceof Diagnostic) return error;
      throw error;
    }
  });

  analysis<Strategy extends Analysis['strategy']>(
    file: string,
    strategy: Strategy,
  ): Extract<Analysis, { strategy: Strategy }> {
    const verdict = this.verdict(file);
    if (verdict instanceof Diagnostic) throw verdict;
    if (!isUnder(verdict, strategy)) throw new Error(`${file} is not compiled by ${strategy}`);
    return verdict;
  }

  readonly build = remembered((file): Build =>
    this.compiler.open(this.source(file), undefined, { optimise: false }).build(),
  );

  optimised(file: string): Build {
    return this.compiler.build(this.source(file));
  }

  /** Without a strategy, under the language's own. */
  bodies(file: string, strategy?: StrategyName): readonly CompiledBody[] {
    return this.compiler.open(this.source(file), strategy).bodies();
  }

  /** With counts. */
  readonly run = remembered(async (file): Promise<RunResult> => {
    const run = await this.build(file).run({ count: true });
    if (run.outcome !== 'finished' && run.outcome !== 'failed') throw new Error(run.stderr);
    return run;
  });

  private source(file: string): Source {
    return { name: file, text: this.text(file) };
  }
}

function isUnder<Strategy extends Analysis['strategy']>(
  analysis: Analysis,
  strategy: Strategy,
): analysis is Extract<Analysis, { strategy: Strategy }> {
  return analysis.strategy === strategy;
}
