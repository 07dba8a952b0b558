/**
 * A ring of functions, each calling the next. The types travel round it in *lanes*, one for each
 * type parameter, and a *move* at some call changes what a lane carries. Instantiation runs away
 * exactly when a wrapped type gets back to the lane that it was taken from.
 *
 * Decoys wrap a type where it cannot matter: on the way into the ring, on the way out of it, and in
 * a function that nothing calls.
 */
import { CallWriter, mainPrinting, type Call, type Caller } from '../../kit/calls';
import { at, times } from '../../kit/lists';
import type { Random } from '../../kit/random';
import { SIMPLE_TYPES, typeParameters } from '../../kit/rust';
import { lineOf, type Lines } from '../../kit/source';
import type { Theme } from '../../kit/themes';
import { named, type Type } from '../../kit/types';
import { countdown } from './countdown';
import type { Recursion } from './model';

export interface RingShape {
  readonly length: number;
  readonly lanes: 1 | 2 | 3;
  /** The chance of each decoy. */
  readonly decoys: number;
}

type Move =
  | readonly [kind: 'wrap' | 'copy' | 'swap', from: number, to: number]
  | readonly [kind: 'reset', lane: number];

interface Plots {
  readonly growing: readonly (readonly Move[])[];
  readonly finite: readonly (readonly Move[])[];
}

// prettier-ignore
const PLOTS: Readonly<Record<RingShape['lanes'], Plots>> = {
  1: {
    growing: [[['wrap', 0, 0]]],
    finite: [[['wrap', 0, 0], ['reset', 0]]],
  },
  2: {
    growing: [
      [['wrap', 0, 0], ['swap', 0, 1]],
      [['wrap', 0, 0], ['reset', 1]],
      [['wrap', 0, 0], ['wrap', 0, 1]],
      [['wrap', 0, 1], ['copy', 1, 0]],
      [['wrap', 0, 1], ['swap', 0, 1]],
      [['wrap', 1, 1], ['reset', 1], ['wrap', 0, 0]],
      [['wrap', 1, 1], ['copy', 0, 1], ['wrap', 0, 0]],
    ],
    finite: [
      [['wrap', 0, 1]],
      [['wrap', 0, 1], ['reset', 0]],
      [['wrap', 0, 0], ['reset', 0]],
      [['wrap', 1, 1], ['copy', 0, 1]],
      [['wrap', 0, 0], ['swap', 0, 1], ['reset', 0]],
      [['wrap', 0, 1], ['wrap', 1, 1]],
    ],
  },
  3: {
    growing: [
      [['wrap', 0, 1], ['copy', 1, 2], ['copy', 2, 0]],
      [['wrap', 0, 2], ['wrap', 0, 0], ['swap', 0, 1]],
      [['wrap', 0, 1], ['swap', 0, 1], ['wrap', 1, 2]],
      [['wrap', 2, 2], ['reset', 2], ['wrap', 0, 0], ['swap', 0, 1]],
    ],
    finite: [
      [['wrap', 0, 2], ['swap', 0, 1]],
      [['wrap', 1, 2], ['wrap', 0, 1]],
      [['wrap', 2, 2], ['copy', 0, 2], ['swap', 0, 1]],
      [['wrap', 0, 1], ['swap', 1, 2], ['reset', 0]],
    ],
  },
};

export function ring(random: Random, theme: Theme, shape: RingShape, grows: boolean): Recursion {
  const parameters = typeParameters(shape.lanes);
  const single = typeParameters(1);
  const wrappers = random.sample(theme.wrappers, 2);
  const wrap = (type: Type): Type => named(random.pick(wrappers), type);
  const wrapOne = (types: readonly Type[]): Type[] => {
    const chosen = random.between(0, types.length - 1);
    return types.map((type, index) => (index === chosen ? wrap(type) : type));
  };
  const simple = random.sample(SIMPLE_TYPES, shape.lanes + 1);
  const [entryName = '', ...names] = random.subsequence(theme.stages, shape.length + 2);
  const spareName = at(names.splice(random.between(0, shape.length), 1), 0);

  const plot = random.pick(PLOTS[shape.lanes][grows ? 'growing' : 'finite']);
  const links = linksOf(random, plot, shape, wrap, random.pick(simple));
  const members = names.map((name, index) => ({
    name,
    parameters,
    calls: [{ callee: at(names, (index + 1) % shape.length), args: at(links, index) }],
  }));

  const exit: Caller | null = random.chance(shape.decoys)
    ? { name: theme.check[0], parameters: single, calls: [] }
    : null;
  if (exit) {
    random
      .pick(members)
      .calls.unshift({ callee: exit.name, args: [wrap(random.pick(parameters))] });
  }
  const entry: Caller | null = random.chance(shape.decoys)
    ? { name: entryName, parameters, calls: [{ callee: at(names, 0), args: wrapOne(parameters) }] }
    : null;
  const unreached: Caller | null = random.chance(shape.decoys / 2)
    ? { name: spareName, parameters: single, calls: [{ callee: spareName, args: wrapOne(single) }] }
    : null;

  const seeds = simple.slice(0, shape.lanes);
  const roots: Call[] = [
    { callee: entry?.name ?? at(names, 0), args: random.chance(0.25) ? wrapOne(seeds) : seeds },
  ];
  if (random.chance(0.3)) {
    roots.push({ callee: random.pick(names), args: random.sample(simple, shape.lanes) });
  }

  const callers = [entry, ...members, exit].filter((caller) => caller !== null);
  if (unreached) callers.splice(random.pick([0, callers.length]), 0, unreached);
  const writer = new CallWriter(random, theme, random.chance(0.6), callers);
  const counting: readonly (Caller | null)[] = [random.pick(members), unreached];
  const functions = callers.map((caller) =>
    writeFunction(random, writer, theme.counter, caller, counting.includes(caller)),
  );
  const main = mainPrinting(
    theme,
    roots.map((call) => writer.call(call, String(random.between(2, 5)))),
  );
  const source = writer.program([...functions, main]);

  const selfCall = unreached && writer.call(at(unreached.calls, 0), `${theme.counter} - 1`);
  return {
    source,
    functions: callers.map(({ name }) => name),
    unreached: selfCall ? { name: spareName, line: lineOf(source, selfCall) } : null,
  };
}

/** The type arguments of each call of the ring. The moves keep their order, and are spread out. */
function linksOf(
  random: Random,
  plot: readonly Move[],
  shape: RingShape,
  wrap: (type: Type) => Type,
  closed: Type,
): Type[][] {
  const links = times(shape.length, () => typeParameters(shape.lanes));
  const slots = random.shuffle(times(shape.lanes, (lane) => lane));
  const calls = times(shape.length, (index) => index);
  const order = random.shuffle(calls);
  const places = plot.map((_, index) => at(order, index % shape.length)).sort((a, b) => a - b);
  const start = random.pick(calls);
  for (const [index, move] of plot.entries()) {
    const args = at(links, (start + at(places, index)) % shape.length);
    const from = at(slots, move[1]);
    if (move[0] === 'reset') {
      args[from] = closed;
      continue;
    }
    const to = at(slots, move[2]);
    const [carried, displaced] = [at(args, from), at(args, to)];
    args[to] = move[0] === 'wrap' ? wrap(carried) : carried;
    if (move[0] === 'swap') args[from] = displaced;
  }
  return links;
}

function writeFunction(
  random: Random,
  writer: CallWriter,
  counter: string,
  caller: Caller,
  countsDown: boolean,
): Lines {
  const onward = caller.calls.at(-1);
  if (!onward) return writer.function(caller, ['1']);

  const before = caller.calls.slice(0, -1).map((call) => `let cost = ${writer.call(call)};`);
  const call = writer.call(onward, countsDown ? `${counter} - 1` : counter);
  const addend = before.length > 0 ? 'cost + ' : countsDown || random.chance(0.3) ? '1 + ' : '';
  const body = countsDown
    ? countdown(random, counter, before, addend + call)
    : [...before, addend + call];
  return writer.function(caller, body, `${counter}: u32`);
}
