import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Builder } from '../builder';
import { analyzeFlow } from '../flow';
import type { Function, Register } from '../lir';
import { analyzeLiveness } from '../liveness';
import { readsOf, resultOf, successorsOf } from '../operands';
import { int } from '../values';

const REGISTERS = 6;

/** A stretch is a short or a long chain of blocks, so that some traces run out of budget. */
const stretch = fc.record({
  steps: fc.array(fc.tuple(fc.constantFrom('read', 'write', 'call'), fc.nat(REGISTERS - 1)), {
    maxLength: 3,
  }),
  length: fc.constantFrom(1, 1, 1, 120),
  alsoGoesTo: fc.option(fc.nat(), { freq: 2 }),
});

const functions = fc.array(stretch, { minLength: 1, maxLength: 10 }).map((stretches) => {
  const code = new Builder();
  const registers = Array.from({ length: REGISTERS }, () => code.register('i64'));
  const starts = [0, ...stretches.map(() => code.block())];
  stretches.forEach(({ steps, length, alsoGoesTo }, index) => {
    for (const [step, id] of steps) {
      if (step === 'read') code.copy(registers[id]);
      else if (step === 'write') code.assign(registers[id], int('i64', 0));
      else code.emit({ kind: 'call', to: null, callee: 0, args: [] });
    }
    for (let link = 1; link < length; link++) {
      const target = code.block();
      code.end({ kind: 'jump', target });
      code.enter(target);
    }
    const next = starts[index + 1];
    const ifTrue = alsoGoesTo === null ? next : starts[alsoGoesTo % starts.length];
    code.end({ kind: 'branch', condition: int('i8', 0), ifTrue, ifFalse: next });
    code.enter(next);
  });
  code.return(null);
  return code.finish('subject', null);
});

/** The definition: the points that some write leads to, and that lead to a read before a write. */
function livePoints(fn: Function, register: Register): [block: number, index: number][] {
  const points = fn.blocks.flatMap(({ instructions }, block) =>
    [...instructions, null].map((instruction, index) => ({ block, index, instruction })),
  );
  const firsts = points.filter(({ index }) => index === 0);
  const nexts = points.map(({ block, instruction }, i) =>
    instruction ? [points[i + 1]] : successorsOf(fn.blocks[block].terminator).map((b) => firsts[b]),
  );
  const [written, needed] = [new Set<object>(), new Set<object>()];
  for (let before = -1; before < written.size + needed.size;) {
    before = written.size + needed.size;
    points.forEach((point, i) => {
      const writes = point.instruction && resultOf(point.instruction) === register;
      const reads = point.instruction && readsOf(point.instruction).includes(register);
      if (writes || written.has(point)) for (const next of nexts[i]) written.add(next);
      if (reads || (!writes && nexts[i].some((next) => needed.has(next)))) needed.add(point);
    });
  }
  return points.filter((p) => written.has(p) && needed.has(p)).map((p) => [p.block, p.index]);
}

test('a range covers every point at which its register is live', () => {
  const covers = fc.property(functions, (fn) => {
    const liveness = analyzeLiveness(fn, analyzeFlow(fn.blocks), ({ kind }) => kind === 'call');
    for (const { register, start, end, crossesCall } of liveness.ranges) {
      if (register.id >= REGISTERS) continue;
      const missed = livePoints(fn, register).filter(([block, index]) => {
        const position = liveness.positionOf(block, index);
        const isCall = fn.blocks[block].instructions[index]?.kind === 'call';
        return position < start || position > end || (isCall && !crossesCall);
      });
      expect(missed).toEqual([]);
    }
  });
  fc.assert(covers, { seed: 1, numRuns: 150, unbiased: true, endOnFailure: true });
});
