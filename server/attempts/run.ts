import { TRPCError } from '@trpc/server';
import type { Execution, Program } from '../compute/jobs';
import type { Learner } from '../learner';
import { loadAttempt } from './load';

/** The output and the symbols would give the answer away, so they wait for it. */
async function releasedProgram(learner: Learner, id: string): Promise<Program> {
  const { row, variant } = await loadAttempt(learner, id);
  if (row.answeredAt === null) {
    throw new TRPCError({ code: 'FORBIDDEN', message: 'Answer the question before you run it.' });
  }
  return { language: variant.language, source: variant.source };
}

export async function runProgram(learner: Learner, id: string): Promise<Execution> {
  return learner.compute.run(learner.userId, 'execute', await releasedProgram(learner, id));
}

/** `symbol` is an index into the symbols that `runProgram` gives. */
export async function assemblyOf(learner: Learner, id: string, symbol: number): Promise<string> {
  const program = await releasedProgram(learner, id);
  const assembly = await learner.compute.run(learner.userId, 'disassemble', { program, symbol });
  if (assembly !== null) return assembly;
  throw new TRPCError({ code: 'NOT_FOUND', message: 'The executable has no such symbol.' });
}
