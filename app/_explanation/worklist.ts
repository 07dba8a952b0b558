import type { Step } from '@/content/presentation';

/** Indices into the graph. */
export type Worklist = Record<'current' | 'waiting' | 'done' | 'edges', readonly number[]>;
export type NodeState = 'current' | 'waiting' | 'done' | 'unfound';

/** A step may search several instances at once and name none. Those that it finishes are current. */
export function worklistOf({ worklist }: Step, previous: Step | undefined): Worklist | null {
  if (!worklist) return null;
  if (worklist.current !== null) return { ...worklist, current: [worklist.current] };
  const current = worklist.done.filter((node) => previous?.worklist?.waiting.includes(node));
  return { ...worklist, current, done: worklist.done.filter((node) => !current.includes(node)) };
}

/** Without a worklist, the whole graph is on show. */
export function stateOf(node: number, worklist: Worklist | null): NodeState {
  if (worklist?.current.includes(node)) return 'current';
  if (!worklist || worklist.done.includes(node)) return 'done';
  return worklist.waiting.includes(node) ? 'waiting' : 'unfound';
}
