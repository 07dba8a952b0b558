import type { Analysis, CycleCall } from '@specimen/compiler';
import { Command } from 'commander';
import { counted } from '@/content/kit/prose';
import { withProgram } from '../compile';
import { printLines } from '../output';

export function analyzeCommand(): Command {
  return new Command('analyze')
    .description('list the instances of each generic function')
    .argument('<FILE>', 'a program or a library')
    .option('--json', 'print the result as JSON')
    .action(analyze);
}

async function analyze(path: string, options: { json?: true }): Promise<void> {
  const analysis = await withProgram(path, (compiler, source) => compiler.analyze(source));
  await printLines(options.json ? [JSON.stringify(analysis.facts, null, 2)] : describe(analysis));
}

function describe({ facts, cycle }: Analysis): string[] {
  if ('diverges' in facts) {
    return [
      'Instantiation diverges. These calls go round without end:',
      ...cycle.map(describeCall),
    ];
  }
  const functions = Object.entries(facts.instances);
  if (functions.length === 0) return ['No generic function is instantiated.'];
  return functions.flatMap(([name, instances]) => [
    `${name}: ${counted(instances.length, 'instance')}`,
    ...instances.map((args) => `  ${args}`),
  ]);
}

function describeCall({ line, caller, callee, grows }: CycleCall): string {
  return `  line ${line}: ${caller} calls ${callee}${grows ? ', which makes the type larger' : ''}`;
}
