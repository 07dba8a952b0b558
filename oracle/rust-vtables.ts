/**
 * Reads vtables and virtual calls off the LLVM IR of a crate named `prog`, once `c++filt` has been over it:
 *
 *     @vtable.1 = … <{ [24 x i8] c"…", ptr @<prog::Square as prog::Shape>::area }>, align 8
 *
 *     %0 = getelementptr inbounds i8, ptr %shape.1, i64 24
 *     %1 = load ptr, ptr %0, align 8, !invariant.load !4, !nonnull !4
 *     %_0 = call i8 %1(ptr align 1 %shape.0)
 *
 * The IR does not say what a table is for, so that is taken from its methods. Only a table with a
 * method of one of the program's traits is kept.
 */
import type { MonoAnalysis } from '@specimen/compiler';
import { at } from '@/content/kit/lists';
import { functionOf, methodOf } from './rust-symbols';

export interface RustcVtable {
  /** That of its last method. */
  readonly trait: string;
  readonly type: string;
  /** Of the methods. Whatever else a table holds shows in their offsets. */
  readonly slots: readonly { readonly offset: number; readonly method: string }[];
}

export interface Dispatching {
  readonly vtables: readonly RustcVtable[];
  /** For each function, as the facts name it, the offsets that its instances call through. */
  readonly virtualCalls: Readonly<Record<string, readonly number[]>>;
}

const WORD = 8;
const FIRST_METHOD = 3 * WORD;
const TABLE = /^@\S+ = private unnamed_addr constant <\{.*?\}> <\{ (.*) \}>, align 8$/gm;
const FIELD = /\[(\d+) x i8\] (?:c"[^"]*"|\w+)|ptr @(.*?)(?=, ptr @|, \[\d+ x i8\] |$)/g;
const DEFINITION = /^; (.*)\n(?:;.*\n)*define [^]*?^\}/gm;
const SLOT_LOAD = /, i64 (\d+)\n *(%\S+) = load ptr, .*!invariant\.load !\d+, !nonnull/g;

export function dispatchingIn(ir: string, source: string): Dispatching {
  const calls = [...ir.matchAll(DEFINITION)].flatMap(([body, symbol = '']) => {
    const caller = functionOf(symbol, source);
    // An upcast loads a slot too, but does not call it.
    const offsets = [...body.matchAll(SLOT_LOAD)]
      .filter(([, , register]) => body.includes(` ${register}(`))
      .map(([, offset]) => Number(offset));
    return caller === null ? [] : offsets.map((offset) => ({ caller, offset }));
  });
  const tables = [...ir.matchAll(TABLE)].flatMap(([, fields = '']) => tableOf(fields));
  return inOrder(tables, calls);
}

function tableOf(fields: string): RustcVtable[] {
  let end = 0;
  const methods = [...fields.matchAll(FIELD)].flatMap(([, bytes, symbol]) => {
    const offset = end;
    end += symbol === undefined ? Number(bytes) : WORD;
    const method = symbol === undefined ? null : methodOf(symbol);
    return method ? [{ offset, ...method }] : [];
  });
  if (methods[0]?.offset !== FIRST_METHOD || !methods.some(({ isOurs }) => isOurs)) return [];
  const { trait, type } = at(methods, methods.length - 1);
  return [
    {
      trait,
      type,
      slots: methods.map(({ offset, trait, name }) => ({ offset, method: `${trait}::${name}` })),
    },
  ];
}

/** Our own analysis, cut down to what the IR shows. */
export function dispatchingOf({ vtables, graph }: MonoAnalysis, source: string): Dispatching {
  const traitOf = (method: string): string => method.replace(/::.*/, '');
  const isOurs = (method: string): boolean =>
    new RegExp(String.raw`\btrait\s+${traitOf(method)}\b`).test(source);
  const tables = vtables.tables.flatMap(({ concreteType, slots: all }): RustcVtable[] => {
    const slots = all
      .filter(({ kind }) => kind === 'method')
      .map(({ offset, name }) => ({ offset, method: name }));
    if (!slots.some(({ method }) => isOurs(method))) return [];
    return [{ trait: traitOf(at(slots, slots.length - 1).method), type: concreteType, slots }];
  });
  const functions = new Map(graph.nodes.map((node) => [node.label, node.function]));
  const calls = vtables.calls.map(({ caller, slot }) => ({
    caller: functions.get(caller) ?? caller,
    offset: slot.offset,
  }));
  return inOrder(tables, calls);
}

/** rustc keeps one copy of equal tables, and no order. */
function inOrder(
  tables: readonly RustcVtable[],
  calls: readonly { caller: string; offset: number }[],
): Dispatching {
  // The slots of `Fn` and its kin may hold a closure's own symbol, which names no method.
  const named = tables.map((table) => ({
    ...table,
    slots: table.slots.filter(({ method }) => !/^Fn(Mut|Once)?::/.test(method)),
  }));
  const distinct = new Map(named.map((table) => [JSON.stringify(table), table]));
  const offsetsOf = (name: string): number[] =>
    [...new Set(calls.filter(({ caller }) => caller === name).map(({ offset }) => offset))].sort(
      (a, b) => a - b,
    );
  const callers = [...new Set(calls.map(({ caller }) => caller))].sort();
  return {
    vtables: [...distinct]
      .sort(([left], [right]) => (left < right ? -1 : 1))
      .map(([, table]) => table),
    virtualCalls: Object.fromEntries(callers.map((name) => [name, offsetsOf(name)])),
  };
}
