/** What must hold of any text at all, under every strategy. */
import { STRATEGIES, type Listing, type Problem, type Source } from '@specimen/compiler';
import { expect } from 'vitest';
import { timedCompiler } from '../compiler';

interface Options {
  readonly mayDiffer?: boolean;
}

/** No strategy makes a program that ends within this a hundred times slower. */
const QUICK_MS = 20;

/**
 * Throws if the compiler crashes, or if two strategies print different things. Otherwise tells how far
 * the source got: the kind of the front end's diagnostic, `checked`, `built`, or how its run ended.
 */
export async function throughTheMatrix(source: Source, { mayDiffer = false }: Options = {}) {
  const lab = timedCompiler.lab(source);
  if (lab.status === 'refused') return expectSound(lab.problem, source).kind;
  const graph = lab.graph();
  if ('problem' in graph) expectSound(graph.problem, source);

  let reached = 'checked';
  let first = null;
  for (const strategy of new Set([lab.home, ...STRATEGIES])) {
    const trial = lab.build(strategy);
    if (trial.status === 'refused') {
      expectSound(trial.problem, source);
      continue;
    }
    for (const listing of [trial.lowered(), trial.assembly()]) expectLinked(listing, source);
    // Each run of an endless program takes the whole time limit.
    if (reached === 'time-limit') continue;

    const start = performance.now();
    const run = await trial.run();
    if (!first) reached = run?.outcome ?? 'built';
    if (!run || mayDiffer) continue;
    const { outcome, stdout } = run;
    const mayBeStopped = outcome === 'time-limit' ? !first?.isQuick : outcome.endsWith('-limit');
    if (mayBeStopped) continue;

    first ??= {
      strategy,
      ending: { outcome, stdout },
      isQuick: performance.now() - start < QUICK_MS,
    };
    expect({ outcome, stdout }, `${strategy} against ${first.strategy}`).toEqual(first.ending);
  }
  return reached;
}

function expectSound(problem: Problem, { text }: Source) {
  expect(problem.rendered).toContain(problem.message);
  expect(problem.message).not.toContain('internal error');
  for (const { range } of [problem, ...problem.notes]) {
    if (!range) continue;
    const inOrder = [0, range.start, range.end, text.length];
    expect(inOrder.toSorted((a, b) => a - b)).toEqual(inOrder);
  }
  return problem;
}

function expectLinked({ lines }: Listing, { text }: Source) {
  const count = text.split('\n').length;
  const isStray = (line: number | null) => line !== null && !(line >= 1 && line <= count);
  expect(lines.filter((line) => isStray(line.sourceLine) || line.text.includes('\0'))).toEqual([]);
}
