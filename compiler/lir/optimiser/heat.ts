/**
 * Finds the code that is worth optimising: what may run many times.
 *
 * A function is *hot* if it is recursive, if its address is taken, or if a hot call reaches it. A
 * call is hot if it is in a hot function or in a loop; or if it is handed a slot that a loop uses,
 * as the call that makes an iterator is. A call on the way to a failure is never hot.
 *
 * Other calls are left as they are. They cost little, and they are what a learner looks for. So is
 * a function of the prelude that is not hot and has no loop.
 */
import { dependencyGroups } from '../../dependencies';
import { at, cached, reachable } from '../../support';
import { analyzeFlow } from '../flow';
import type { Block, Function, Instruction, Module, Symbol } from '../lir';
import { addressesOf, successorsOf, symbolsIn } from '../operands';

/** How a function uses a symbol, in one place. A `call` may be one of the other two kinds. */
type Use = 'address' | 'failing call' | 'call' | 'loop call';

interface Survey {
  readonly size: number;
  readonly hasLoop: boolean;
  /** One for each element of `symbolsIn`. */
  readonly uses: readonly Use[];
}

export interface Plan {
  readonly fn: Function;
  readonly index: number;
  readonly symbols: readonly Symbol[];
  /** In instructions. */
  readonly size: number;
  /** Not if it is recursive; nor if it is the program's and has a loop, beside which a call is cheap. */
  readonly mayBeInlined: boolean;
  readonly isWorthOptimising: boolean;
  /** For each of `symbols`, whether that is a hot call. */
  readonly hotCalls: readonly boolean[];
}

const surveysByTemplate = new WeakMap<object, Survey>();

/** A callee comes before its callers, unless they call each other. */
export function planFor(module: Module): Plan[] {
  const surveyed = module.functions.map((fn, index) => {
    const { template } = fn;
    const symbols = template?.symbols ?? symbolsIn(fn.blocks);
    const found = template ? cached(surveysByTemplate, template.key, () => survey(fn)) : survey(fn);
    return { fn, index, symbols, survey: found };
  });
  type Surveyed = (typeof surveyed)[number];
  const named = ({ symbols, survey: { uses } }: Surveyed, ...wanted: Use[]): Surveyed[] =>
    symbols
      .filter(({ kind }, position) => kind === 'function' && wanted.includes(at(uses, position)))
      .map(({ index }) => at(surveyed, index));
  const calleesOf = (caller: Surveyed): Surveyed[] => named(caller, 'call', 'loop call');

  const groups = dependencyGroups(surveyed, calleesOf);
  const hot = reachable(
    [
      ...groups.flatMap(({ members, isRecursive }) => (isRecursive ? members : [])),
      ...surveyed.flatMap((each) => named(each, 'address', 'loop call')),
      ...functionsInTables(module).map((index) => at(surveyed, index)),
    ],
    calleesOf,
  );
  return groups.flatMap(({ members, isRecursive }) =>
    members.map((member): Plan => {
      const { fn, index, symbols } = member;
      const { size, hasLoop, uses } = member.survey;
      const isHot = hot.has(member);
      const hotCalls = uses.map((use) => use === 'loop call' || (isHot && use === 'call'));
      const isWorthOptimising = isHot || hasLoop || fn.origin === 'program';
      const mayBeInlined = !isRecursive && !(hasLoop && fn.origin === 'program');
      return { fn, index, symbols, size, mayBeInlined, isWorthOptimising, hotCalls };
    }),
  );
}

export function functionsInTables({ globals }: Module): number[] {
  return globals
    .flatMap((global) => (global.kind === 'constant' ? global.pointers : []))
    .flatMap(({ target }) => (target.kind === 'function' ? [target.index] : []));
}

function survey({ blocks }: Function): Survey {
  const mayLoop = blocks.some(({ terminator }, index) =>
    successorsOf(terminator).some((target) => target <= index),
  );
  const depths = mayLoop ? analyzeFlow(blocks).loopDepth : [];
  const isInLoop = (block: number): boolean => (depths[block] ?? 0) > 0;
  const hasLoop = depths.some((depth) => depth > 0);
  const setUp = hasLoop ? findSetUpCalls(blocks, isInLoop) : new Set<Instruction>();

  const uses: Use[] = [];
  let size = 0;
  blocks.forEach(({ instructions, terminator }, block) => {
    size += instructions.length + 1;
    for (const step of instructions) {
      if (step.kind === 'call' && typeof step.callee === 'number') {
        if (terminator.kind === 'fail') uses.push('failing call');
        else uses.push(isInLoop(block) || setUp.has(step) ? 'loop call' : 'call');
      }
      for (const { base } of addressesOf(step)) {
        if (base.kind === 'global' || base.kind === 'function') uses.push('address');
      }
    }
  });
  return { size, hasLoop, uses };
}

/** The calls that are handed a slot that a loop uses. Unless they are inlined, it stays in memory. */
function findSetUpCalls(
  blocks: readonly Block[],
  isInLoop: (block: number) => boolean,
): Set<Instruction> {
  const used = new Set<number>();
  const slotsByRegister = new Map<number, number | undefined>();
  blocks.forEach(({ instructions }, block) => {
    for (const step of instructions) {
      if (step.kind === 'copy' && step.from.kind === 'register') {
        slotsByRegister.set(step.to.id, slotsByRegister.get(step.from.id));
      }
      for (const { base } of addressesOf(step)) {
        if (base.kind !== 'slot') continue;
        if (step.kind === 'address') slotsByRegister.set(step.to.id, base.index);
        if (isInLoop(block)) used.add(base.index);
      }
    }
  });
  const setsUp = (step: Instruction): boolean =>
    step.kind === 'call' &&
    step.args.some((arg) => arg.kind === 'register' && used.has(slotsByRegister.get(arg.id) ?? -1));
  return new Set(blocks.flatMap(({ instructions }) => instructions.filter(setsUp)));
}
