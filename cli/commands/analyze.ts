import type { Analysis } from '@specimen/compiler';
import { Command } from 'commander';
import { withProgram } from '../compile';
import { printLines } from '../output';
import { clrReport } from '../reports/clr';
import { dictionaryReport } from '../reports/dictionary';
import { erasureReport } from '../reports/erasure';
import { monoReport } from '../reports/mono';

export function analyzeCommand(): Command {
  return new Command('analyze')
    .description('report what the language’s own compiler does with a program’s generics')
    .argument('<FILE>', 'a program or a library')
    .option('--json', 'print the result as JSON')
    .action(analyze);
}

async function analyze(path: string, options: { json?: true }): Promise<void> {
  const analysis = await withProgram(path, (compiler, source) => compiler.analyze(source));
  await printLines(options.json ? [JSON.stringify(analysis.facts, null, 2)] : reportOf(analysis));
}

function reportOf(analysis: Analysis): string[] {
  switch (analysis.strategy) {
    case 'mono':
      return monoReport(analysis);
    case 'erasure':
      return erasureReport(analysis);
    case 'dictionary':
      return dictionaryReport(analysis);
    case 'clr':
      return clrReport(analysis);
  }
}
