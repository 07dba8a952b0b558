import type { Program } from '../../core/declarations';
import { printFunction } from '../../core/print';
import type { Passing } from './passing';

export function printPassed(program: Program, passing: Passing): string {
  const view = {
    type: <T>(type: T): T => type,
    callee: ({ callee }: { callee: { name: string } }): string => callee.name,
  };
  return program.functions
    .map((one) => printFunction(one.name, passing.functionFor(one), view))
    .join('\n\n');
}
