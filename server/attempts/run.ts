import { TRPCError } from '@trpc/server';
import type { Execution, Program } from '../compute/jobs';
import type { Learner } from '../learner';
import { loadAttempt } from './load';

/** The output and the symbols would give the answer away, so they wait for it. */
export async function answeredProgram(learner: Learner, id: string): Promise<Program> {
  const { row, variant } = await loadAttempt(learner, id);
  if (row.answeredAt === null) {
    throw new TRPCError({ code: 'FORBIDDEN', message: 'Answer the question before you run it.' });
  }
  return { language: variant.language, source: variant.source };
}

export function runProgram(learner: Learner, program: Program): Promise<Execution> {
  return learner.compute.run(learner.userId, 'execute', program);
}

/** `symbol` is an index into the symbols that `runProgram` gives. */
export async function assemblyOf(
  learner: Learner,
  program: Program,
  symbol: number,
): Promise<string> {
  const assembly = await learner.compute.run(learner.userId, 'disassemble', { program, symbol });
  if (assembly !== null) return assembly;
  throw new TRPCError({ code: 'NOT_FOUND', message: 'The executable has no such symbol.' });
}
