/** A verdict as it is recorded: a line for each binding and each line of output. */
import type { DictionaryFacts, RunResult } from '@specimen/compiler';
import type { GhcRun, GhcVerdict } from '../../../oracle/ghc-verdict';

/** `same: $dEq; 2 × $fEq[] $dEq`, sorted, since the order in Core carries no meaning. */
export function factLine(name: string, dictionaries: readonly string[]) {
  const counted = [...new Set(dictionaries)].sort().map((dictionary) => {
    const count = dictionaries.filter((other) => other === dictionary).length;
    return count > 1 ? `${count} × ${dictionary}` : dictionary;
  });
  return `${name}: ${counted.join('; ')}`.trimEnd();
}

export function factLines({ dictionaries }: DictionaryFacts) {
  return Object.entries(dictionaries)
    .map(([name, passed]) => factLine(name, passed))
    .sort();
}

export function runLines({ stdout, succeeded }: GhcRun) {
  return { outcome: succeeded ? 'finished' : 'failed', stdout: stdout.split('\n') };
}

export function ourRunLines({ stdout, outcome }: RunResult) {
  return { outcome, stdout: stdout.split('\n') };
}

export function recorded(verdict: GhcVerdict) {
  if (verdict.kind === 'rejected') throw new Error(`GHC rejects it:\n${verdict.stderr}`);
  const record = { facts: factLines(verdict.facts), run: verdict.run && runLines(verdict.run) };
  return `${JSON.stringify(record, null, 1)}\n`;
}
