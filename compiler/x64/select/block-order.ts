/** The order of a function's blocks in memory. A home is fixed, so any order would be right. */
import { successorsOf } from '../../lir/operands';
import { at } from '../../support';
import type { TidyFunction } from '../prepare/tidy';

/**
 * Failing blocks go last, out of the way. A loop's test goes after its body, so that a turn takes
 * one jump and not two.
 */
export function orderOfBlocks(fn: TidyFunction): number[] {
  const { flow, blocks } = fn;
  const fails = (block: number): boolean =>
    block !== 0 && at(blocks, block).terminator.kind === 'fail';
  const usual = flow.order.filter((block) => !fails(block));
  const hasLoop = flow.loopDepth.some((depth) => depth > 0);
  return (hasLoop ? withLoopsRotated(fn, usual) : usual).concat(flow.order.filter(fails));
}

function withLoopsRotated({ flow, blocks }: TidyFunction, usual: readonly number[]): number[] {
  const depthOf = (block: number): number => at(flow.loopDepth, block);
  const positions = blocks.map(() => -1);
  usual.forEach((block, position) => (positions[block] = position));
  const headersAfter = new Map<number, number>();
  for (const header of usual) {
    if (header === 0 || depthOf(header) === 0) continue;
    const exits = successorsOf(at(blocks, header).terminator);
    if (!exits.some((exit) => depthOf(exit) < depthOf(header) && at(positions, exit) >= 0)) {
      continue;
    }
    const last = at(flow.predecessors, header).reduce((a, b) =>
      at(positions, a) > at(positions, b) ? a : b,
    );
    const closesLoop = at(positions, last) > at(positions, header);
    if (closesLoop && at(blocks, last).terminator.kind === 'jump') headersAfter.set(last, header);
  }
  const moved = new Set(headersAfter.values());
  return usual.flatMap((block) =>
    moved.has(block) ? [] : [block, headersAfter.get(block) ?? []].flat(),
  );
}
