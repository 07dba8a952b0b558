/** What the commands that take a program share. */
import type { Compiler, DiagnosticKind, Problem, Source, StrategyName } from '@specimen/compiler';
import { Option } from 'commander';
import { z } from 'zod';
import { Exit, STATUS, type Status } from './exit';
import { readSource } from './files';
import { checkedBy } from './options';

/** The compiler has this list too, but loading it would slow `--help`. */
export const STRATEGIES = ['mono', 'erasure', 'dictionary', 'clr', 'size'] satisfies StrategyName[];

export const STATUS_OF: Readonly<Record<DiagnosticKind, Status>> = {
  invalid: STATUS.failed,
  limit: STATUS.failed,
  unsupported: STATUS.refused,
  inexpressible: STATUS.refused,
};

export function optimiseOption(): Option {
  return new Option('--no-optimise', 'leave the code as the strategy made it');
}

export function strategyOption(): Option {
  const schema = z.enum(STRATEGIES, `The strategies are ${STRATEGIES.join(', ')}.`);
  const description = `how generics are compiled: ${STRATEGIES.join(', ')} (default: the language’s own)`;
  return new Option('--strategy <S>', description).argParser(checkedBy(schema));
}

export function refuse({ kind, rendered }: Problem): never {
  throw new Exit(STATUS_OF[kind], rendered);
}

/** Reads the file and loads the compiler for `work`. A diagnostic ends the command. */
export async function withProgram<T>(
  path: string,
  work: (compiler: Compiler, source: Source) => T | Promise<T>,
): Promise<T> {
  const { Diagnostic, LIMITS, loadCompiler } = await import('@specimen/compiler');
  const source = await readSource(path, LIMITS.sourceBytes);
  try {
    return await work(await loadCompiler(), source);
  } catch (error) {
    throw error instanceof Diagnostic ? new Exit(STATUS_OF[error.kind], error.render()) : error;
  }
}
