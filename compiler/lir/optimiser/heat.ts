/**
 * Finds the code that may run many times. Only there are calls inlined: the others cost little, and
 * they are what a learner looks for.
 *
 * A function is *hot* if it is recursive, if its address is taken, or if a hot call reaches it. A
 * call is hot if it is in a hot function or in a loop, or if it prepares a loop: as the call that
 * makes an iterator does, and the one that asks for a length. A call that leads to a failure is not.
 */
import { dependencyGroups } from '../../dependencies';
import { at, cached, reachable } from '../../support';
import { analyzeFlow } from '../flow';
import type { Block, Function, Instruction, Module, Symbol } from '../lir';
import { addressesOf, successorsOf, symbolsIn } from '../operands';

/** How a function uses a symbol, in one place. */
type Use = 'address' | 'failing call' | 'loop call' | 'call';

interface Survey {
  readonly size: number;
  readonly hasLoop: boolean;
  /** One for each element of `symbolsIn`. */
  readonly uses: readonly Use[];
}

interface Surveyed extends Survey {
  readonly fn: Function;
  readonly index: number;
  readonly symbols: readonly Symbol[];
}

export interface Plan extends Pick<Surveyed, 'fn' | 'index' | 'symbols' | 'size'> {
  /** Not if it is recursive; nor if it is the program's and has a loop, beside which a call is cheap. */
  readonly mayBeInlined: boolean;
  /** What optimising it is worth. The program's own code is on show, even where it runs once. */
  readonly worth: 'much' | 'little' | 'nothing';
  /** For each of `symbols`, whether that is a hot call. */
  readonly hotCalls: readonly boolean[];
}

/** In instructions. */
const LARGEST_ACCESSOR = 12;

const surveysByTemplate = new WeakMap<object, Survey>();

/** A callee comes before its callers, unless they call each other. */
export function planFor(module: Module): Plan[] {
  const all = module.functions.map((fn, index): Surveyed => {
    const { template } = fn;
    const symbols = template?.symbols ?? symbolsIn(fn.blocks);
    const { size, hasLoop, uses } = template
      ? cached(surveysByTemplate, template.key, () => survey(fn))
      : survey(fn);
    return { fn, index, symbols, size, hasLoop, uses };
  });
  const named = (
    { symbols, uses }: Surveyed,
    isWanted: (use: Use, one: Surveyed) => boolean,
  ): Surveyed[] =>
    symbols.flatMap(({ kind, index }, position) =>
      kind === 'function' && isWanted(at(uses, position), at(all, index)) ? at(all, index) : [],
    );
  const calleesOf = (caller: Surveyed): Surveyed[] => named(caller, isOrdinaryCall);

  const groups = dependencyGroups(all, calleesOf);
  const hot = reachable(
    [
      ...groups.flatMap(({ members, isRecursive }) => (isRecursive ? members : [])),
      ...all.flatMap((user) =>
        named(user, (use, one) => use === 'address' || servesLoop(user, use, one)),
      ),
      ...functionsInTables(module).map((index) => at(all, index)),
    ],
    calleesOf,
  );
  return groups.flatMap(({ members, isRecursive }) =>
    members.map((member): Plan => {
      const { fn, index, symbols, size, hasLoop, uses } = member;
      const [isHot, isOwn] = [hot.has(member), fn.origin === 'program'];
      const isHotCall = (use: Use, position: number): boolean =>
        isOrdinaryCall(use) &&
        (isHot || servesLoop(member, use, at(all, at(symbols, position).index)));
      return {
        fn,
        index,
        symbols,
        size,
        mayBeInlined: !isRecursive && !(hasLoop && isOwn),
        worth: isHot || hasLoop ? 'much' : isOwn ? 'little' : 'nothing',
        hotCalls: uses.map(isHotCall),
      };
    }),
  );
}

function isOrdinaryCall(use: Use): boolean {
  return use === 'call' || use === 'loop call';
}

function servesLoop(caller: Surveyed, use: Use, { fn, size }: Surveyed): boolean {
  const isAccessor = fn.origin === 'prelude' && fn.result !== null && size <= LARGEST_ACCESSOR;
  return use === 'loop call' || (use === 'call' && caller.hasLoop && isAccessor);
}

export function functionsInTables({ globals }: Module): number[] {
  const found = new Set<number>();
  for (const global of globals) {
    if (global.kind === 'variable') continue;
    for (const { target } of global.pointers) {
      if (target.kind === 'function') found.add(target.index);
    }
  }
  return [...found];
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
