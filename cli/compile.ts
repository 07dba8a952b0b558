/** What the commands that take a program share. */
import type { Compiler, DiagnosticKind, Source, StrategyName } from '@specimen/compiler';
import { Option } from 'commander';
import { z } from 'zod';
import { listOf } from '@/content/kit/prose';
import { Exit, fail, STATUS, type Status } from './exit';
import { readSource } from './files';
import { checkedBy } from './options';

const STRATEGIES = ['mono', 'erasure', 'dictionary', 'clr', 'size'] as const;
export type StrategyChoice = (typeof STRATEGIES)[number];

const AVAILABLE: readonly StrategyName[] = ['mono', 'erasure', 'dictionary'];

const STATUS_OF: Readonly<Record<DiagnosticKind, Status>> = {
  invalid: STATUS.failed,
  limit: STATUS.failed,
  unsupported: STATUS.refused,
  inexpressible: STATUS.refused,
};

export function strategyOption(): Option {
  const schema = z.enum(STRATEGIES, `The strategies are ${STRATEGIES.join(', ')}.`);
  const description = `how generics are compiled: ${AVAILABLE.join(', ')} (default: the language’s own)`;
  return new Option('--strategy <S>', description).argParser(checkedBy(schema));
}

export function supportedStrategy(choice: StrategyChoice | undefined): StrategyName | undefined {
  if (choice === undefined) return choice;
  return (
    AVAILABLE.find((name) => name === choice) ??
    fail(
      STATUS.refused,
      `the ${choice} strategy is not supported; this release has ${listOf(AVAILABLE)}`,
    )
  );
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
