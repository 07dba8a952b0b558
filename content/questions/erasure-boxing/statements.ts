/** The statements of `main`. Each keeps the list from shrinking, so `get(0)` always succeeds. */
import { method, println } from '../../kit/java/source';
import type { Random } from '../../kit/random';
import { block, type Lines } from '../../kit/source';
import type { MisconceptionId } from '../../misconceptions';
import type { Ledger } from './ledgers';

export interface Statement {
  readonly lines: Lines;
  readonly helpers?: Lines;
  /** The misconception that it is there to catch. */
  readonly trap?: MisconceptionId;
  /** Why its first line converts less than it seems to. */
  readonly remark?: string;
  /** How often it runs, if it is a loop: so many times, or once for each element of the list. */
  readonly turns?: number | 'each';
  /** How many elements it adds to the list. */
  readonly adds?: number;
}

export interface Names extends Ledger {
  readonly random: Random;
  /** A small literal. */
  readonly n: number;
  /** A call that gives an `Integer`. */
  readonly read: string;
}

export type Recipe = (names: Names) => Statement;

export const OVERLOADED = 'show';

export const PRINTING_REMARK =
  'Concatenation takes an `int` as it is, and any object too, so it converts nothing.';

function added({ random, list, total, n }: Names): Statement {
  return { lines: [`${list}.add(${random.pick([total, `${total} + ${n}`])});`], adds: 1 };
}

function summed({ random, total, wrapper, read }: Names): Statement {
  const value = random.pick([read, read, wrapper, `${wrapper} * ${read}`]);
  return { lines: [`${total} += ${value};`], trap: 'operators-take-wrappers' };
}

function handedOn({ random, list, box, wrapper, read }: Names): Statement {
  const [line, adds] = random.pick([
    [`${list}.add(${wrapper});`, 1],
    [`${list}.add(${box}.get());`, 1],
    [`${box}.set(${list}.get(0));`, 0],
    [`${wrapper} = ${read};`, 0],
  ] as const);
  const remark = 'The value is an `Integer` already, and an `Integer` is what is wanted.';
  return { lines: [line], adds, remark, trap: 'generic-call-converts' };
}

function recomputed({ random, box, wrapper, read, n }: Names): Statement {
  const line = random.pick([`${box}.set(${read} + ${n});`, `${wrapper} = ${wrapper} * ${n};`]);
  return { lines: [line], trap: 'operators-take-wrappers' };
}

function countingLoop({ random, list, wrapper, n }: Names): Statement {
  const turns = random.between(2, 4);
  const value = random.pick(['i', `i * ${n}`, `i + ${wrapper}`]);
  const lines = block(`for (int i = 0; i < ${turns}; i++)`, [`${list}.add(${value});`]);
  return { lines, turns, adds: turns, trap: 'counted-per-run' };
}

function forEach({ random, list, element, total }: Names): Statement {
  const header = `for (${random.pick(['int', 'Integer'])} ${element} : ${list})`;
  const value = random.pick([element, `${element} * ${element}`]);
  return { lines: block(header, [`${total} += ${value};`]), turns: 'each' };
}

function updated({ random, wrapper, box, total, n }: Names): Statement {
  const target = random.pick([wrapper, wrapper, `${box}.value`]);
  const line = target + random.pick(['++;', ` += ${n};`, ` += ${total};`]);
  return { lines: [line], trap: 'wrapper-updated-in-place' };
}

function compared({ random, total, wrapper, list, read, n }: Names): Statement {
  const [condition, remark] = random.pick<readonly [string, string?]>([
    [`${wrapper} > ${read}`],
    [`${read} < ${total}`],
    [`${wrapper} == ${n}`, 'With a primitive on one side, `==` compares numbers.'],
    [`${wrapper} != ${read}`, 'With a wrapper on each side, `!=` compares references.'],
    [`${wrapper}.equals(${total})`],
    [`${wrapper}.equals(${read})`, '`equals` takes an object, and is given one.'],
    [`${list}.contains(${n})`],
  ]);
  return { lines: block(`if (${condition})`, [`${total} += ${n};`]), remark };
}

function counted({ random, map, key, wrapper }: Names): Statement {
  const step = random.pick(['1', wrapper]);
  return { lines: [`${map}.put("${key}", ${map}.getOrDefault("${key}", 0) + ${step});`] };
}

function throughMath({ random, total, wrapper, read, n }: Names): Statement {
  const call = `Math.${random.pick(['max', 'min'])}(${read}, ${random.pick([wrapper, `${n}`])})`;
  return { lines: [`${random.pick([total, wrapper])} = ${call};`] };
}

function replaced({ random, list, wrapper, total }: Names): Statement {
  const remark = 'The index is an `int` parameter, so the `0` is not boxed.';
  return { lines: [`${list}.set(0, ${random.pick([total, wrapper])});`], remark };
}

function throughHelper({ random, total, wrapper }: Names): Statement {
  const [result, parameter] = random.shuffle(['int', 'Integer']);
  return {
    lines: [`${total} += twice(${random.pick([total, wrapper])});`],
    helpers: method(`static ${result} twice(${parameter} number)`, 'return number * 2;'),
    remark: 'The conversion inside `twice` is in that method’s bytecode, not in `main`’s.',
  };
}

function conditional({ random, total, wrapper, read, n }: Names): Statement {
  const test = `${total} > ${n}`;
  if (random.chance(0.7)) {
    const arms = random.shuffle([read, '0']).join(' : ');
    return { lines: [`${wrapper} = ${test} ? ${arms};`], trap: 'conditional-converts-once' };
  }
  const remark = 'Both arms are `Integer`s, so the whole is one too, and neither arm is converted.';
  return { lines: [`${random.pick([total, wrapper])} = ${test} ? ${wrapper} : ${read};`], remark };
}

function throughGeneric({ random, total, wrapper, read, n }: Names): Statement {
  const values = random.sample([total, wrapper, read, `${n}`], 2).join(', ');
  return {
    lines: [`${random.pick([`${total} +=`, `${wrapper} =`])} larger(${values});`],
    helpers: method(
      'static <T extends Comparable<T>> T larger(T left, T right)',
      'return left.compareTo(right) > 0 ? left : right;',
    ),
  };
}

function overloaded({ random, total, wrapper }: Names): Statement {
  const [argument, chosen, other] = random.pick([
    [total, 'long', 'Integer'],
    [wrapper, 'Object', 'int'],
  ] as const);
  const overload = (type: string): Lines =>
    method(`static void ${OVERLOADED}(${type} value)`, println(`"${type}"`));
  return {
    lines: [`${OVERLOADED}(${argument});`],
    helpers: random.shuffle([chosen, other]).flatMap(overload),
    remark: `The overload for \`${chosen}\` takes the argument with no boxing or unboxing, so it beats the one for \`${other}\`.`,
    trap: 'converting-overload-wins',
  };
}

function spread({ random, list, total, wrapper, read, n }: Names): Statement {
  const values = random.sample([total, wrapper, read, `${n}`], 3).join(', ');
  return { lines: [`${list}.addAll(List.of(${values}));`], adds: 3 };
}

function throughArray({ random, total, wrapper, read, n }: Names): Statement {
  const values = random.sample([total, wrapper, read, `${n}`], 3).join(', ');
  const declaration = `${random.pick(['int', 'Integer'])}[] recent = {${values}};`;
  return { lines: [declaration, `${random.pick([total, wrapper])} = recent[1];`] };
}

export const PLAIN: readonly Recipe[] = [
  added,
  summed,
  handedOn,
  recomputed,
  countingLoop,
  forEach,
];
export const SUBTLE: readonly Recipe[] = [
  updated,
  compared,
  counted,
  throughMath,
  replaced,
  throughHelper,
];
export const INTRICATE: readonly Recipe[] = [
  conditional,
  throughGeneric,
  overloaded,
  spread,
  throughArray,
];
