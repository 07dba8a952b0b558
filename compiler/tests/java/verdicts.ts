/** A verdict as it is recorded: a line for each method, each bridge and each line of output. */
import type { ErasureFacts, MethodFacts, RunResult } from '@specimen/compiler';
import type { JavacVerdict, JavaRun } from '../../../oracle/javac-verdict';

function factLine(name: string, { descriptor, checkcasts, boxes, unboxes }: MethodFacts) {
  return [
    `${name} ${descriptor}`,
    checkcasts.length > 0 && `casts ${checkcasts.join(', ')}`,
    boxes > 0 && `boxes ${boxes}`,
    unboxes > 0 && `unboxes ${unboxes}`,
  ]
    .filter(Boolean)
    .join('  ');
}

export function factLines({ methods, bridges }: ErasureFacts) {
  return [
    ...Object.entries(methods).map(([key, facts]) => factLine(key, facts)),
    ...bridges.map((bridge) => factLine(`bridge ${bridge.method}`, bridge)),
  ];
}

export function runLines({ stdout, stderr, succeeded }: JavaRun) {
  return {
    outcome: succeeded ? 'finished' : 'failed',
    stdout: stdout.split('\n'),
    stderr: stderr.split('\n'),
  };
}

export function ourRunLines({ stdout, stderr, outcome }: RunResult) {
  return { ...runLines({ stdout, stderr, succeeded: true }), outcome };
}

export function recorded(verdict: JavacVerdict) {
  if (verdict.kind === 'rejected') throw new Error(`javac rejects it:\n${verdict.stderr}`);
  const record = { facts: factLines(verdict.facts), run: verdict.run && runLines(verdict.run) };
  return `${JSON.stringify(record, null, 1)}\n`;
}
