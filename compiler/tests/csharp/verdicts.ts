/** A verdict as it is recorded: a line for each method that the JIT compiles, and for each of output. */
import type { ClrFacts } from '@specimen/compiler';
import { outcomeOf } from '../../../oracle/csharp-judge';
import type { DotnetRun, DotnetVerdict } from '../../../oracle/dotnet';

export function factLines({ instances }: ClrFacts) {
  return Object.entries(instances).map(([name, bodies]) => `${name}: ${bodies.join(' | ')}`);
}

export function runLines(run: DotnetRun) {
  const { stdout, stderr, succeeded } = outcomeOf(run);
  return { succeeded, stdout: stdout.split('\n'), stderr: stderr.split('\n') };
}

export function recorded(verdict: DotnetVerdict) {
  if (verdict.kind === 'rejected') throw new Error(`csc rejects it:\n${verdict.stderr}`);
  const record = { facts: factLines(verdict), run: verdict.run && runLines(verdict.run) };
  return `${JSON.stringify(record, null, 1)}\n`;
}
