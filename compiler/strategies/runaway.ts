/**
 * Explains a path on which instantiation ran away.
 *
 * After a lead-in, such a path repeats one sequence of calls: a *turn*. Within a turn, a type
 * parameter of a caller *flows* to a parameter of the callee whose argument mentions it. A call
 * *grows* if one of its flows yields a deeper type and leads, by further flows, back to where it
 * began. Wrapping a parameter that never comes back is harmless.
 */
import type { ClosedWorld } from '../core/closed-world';
import { someSubterm, type Type } from '../core/types';
import { at, reachable } from '../support';
import { helperOf } from './sharing/helpers';
import type { Instance, Use } from './worklist';

export interface Runaway {
  /** From a root through the first turns. */
  readonly opening: readonly Use[];
  readonly turn: readonly { readonly use: Use; readonly grows: boolean }[];
}

interface Flow {
  readonly step: number;
  /** A step of the turn and a parameter's position, as text. */
  readonly from: string;
  readonly to: string;
  readonly deepens: boolean;
}

const TURNS_SHOWN = 3;

export function explainRunaway(whole: readonly Use[], world: ClosedWorld): Runaway {
  const path = withoutSharing(whole);
  const { start, period } = findTurn(path);
  // Early on, a parameter may still be shallower than the closed types beside it.
  const lastStart = start + (Math.floor((path.length - start) / period) - 1) * period;
  const flows = path
    .slice(lastStart, lastStart + period)
    .flatMap((use, step) => flowsOf(use, step, period, world));
  const leadsBack = ({ from, to }: Flow): boolean =>
    reachable([to], (node) => flows.filter((f) => f.from === node).map((f) => f.to)).has(from);

  return {
    opening: path.slice(0, start + TURNS_SHOWN * period),
    turn: path.slice(start, start + period).map((use, step) => ({
      use,
      grows: flows.some((flow) => flow.step === step && flow.deepens && leadsBack(flow)),
    })),
  };
}

/** The path from one instantiation to the next, without the stubs, operations and bodies between. */
function withoutSharing(path: readonly Use[]): Use[] {
  const served = (instance: Instance): Instance => {
    const helper = helperOf(instance.function);
    return helper ? { ...instance, function: helper.serves } : instance;
  };
  return path
    .filter(({ caller, callee, call }) => {
      const isToOwnBody = call.span === caller.function.span && caller.function === callee.function;
      return helperOf(caller.function)?.kind !== 'stub' && !helperOf(call.callee) && !isToOwnBody;
    })
    .map(({ caller, callee, call, emitted }) => ({
      caller: served(caller),
      callee: served(callee),
      call,
      emitted,
    }));
}

/** The shortest period of the path's second half; failing that, its first lap of one function. */
function findTurn(path: readonly Use[]): { start: number; period: number } {
  for (let period = 1; period <= path.length / 4; period++) {
    let start = path.length - period;
    while (start > 0 && isSameCall(at(path, start - 1), at(path, start - 1 + period))) start--;
    if (start <= path.length / 2) return { start, period };
  }
  const repeated = at(path, path.length - 1).callee.function;
  const start = path.findIndex((use) => use.caller.function === repeated);
  const period = 1 + path.slice(start).findIndex((use) => use.callee.function === repeated);
  return { start, period };
}

function isSameCall({ call: left }: Use, { call: right }: Use): boolean {
  return left.callee === right.callee && left.span === right.span;
}

function flowsOf(use: Use, step: number, period: number, world: ClosedWorld): Flow[] {
  const { caller, callee } = use;
  return caller.function.signature().typeParameters.flatMap((parameter, source) =>
    callee.typeArgs.flatMap((arg, target): Flow[] => {
      const mentions = (type: Type): boolean => someSubterm(type, (part) => part === parameter);
      if (!writtenArguments(use, target).some(mentions)) return [];
      const deepens = world.depthOf(arg) > world.depthOf(at(caller.typeArgs, source));
      return [{ step, from: `${step} ${source}`, to: `${(step + 1) % period} ${target}`, deepens }];
    }),
  );
}

/** An instance's parameters are found by matching, so any argument of the class can supply one. */
function writtenArguments({ call, callee }: Use, position: number): readonly Type[] {
  const owner = call.callee.methodOf;
  if (!owner || call.callee === callee.function) return [at(call.typeArgs, position)];
  const shifted = position + call.typeArgs.length - callee.typeArgs.length;
  const count = owner.parameters.length;
  return shifted < count ? call.typeArgs.slice(0, count) : [at(call.typeArgs, shifted)];
}
