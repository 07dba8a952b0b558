/** The back end, from LIR to an ELF file. */
import type { Executable } from '../api';
import type { Function, Module } from '../lir/lir';
import { at } from '../support';
import type { ObjectCode } from './assemble';
import { Linker, type Recipe } from './linker';
import type { Callee } from './machine';
import { splitWideIntegers } from './prepare/split-wide';
import { tidy } from './prepare/tidy';
import { selectFunction } from './select/function';

interface Translated {
  readonly code: ObjectCode;
  /** For each of the code's calls, the LIR call that it came from; -1 for one of the runtime. */
  readonly origins: readonly number[];
}

const byTemplate = new WeakMap<object, Translated>();

/** Symbol number n is function number n. The runtime's symbols follow. */
export function buildExecutable(module: Module): Executable {
  const { functions } = splitWideIntegers(module);
  const callees = functions.map(({ name, origin }, index): Callee => {
    return { kind: 'callee', name, origin: index < module.functions.length ? origin : 'runtime' };
  });

  const linker = new Linker();
  functions.forEach((fn, index) => {
    const callee = at(callees, index);
    const recipe: Recipe = (segment) =>
      selectFunction(tidy(fn), callee, { callees, segment, data: module.data });
    const template = fn === module.functions[index] ? fn.template : undefined;
    if (!template) return void linker.add(recipe);

    const called = calleesOf(fn).map((position) => at(callees, position));
    const known = byTemplate.get(template);
    if (known) return linker.place(callee, retargeted(known, called), recipe);
    const code = linker.add(recipe);
    if (code) {
      byTemplate.set(template, {
        code,
        origins: code.calls.map((call) => called.indexOf(call.callee)),
      });
    }
  });
  return linker.finish(module.entry === null ? null : at(callees, module.entry));
}

function calleesOf({ blocks }: Function): number[] {
  const found: number[] = [];
  for (const { instructions } of blocks) {
    for (const instruction of instructions) {
      if (instruction.kind === 'call') found.push(instruction.callee);
    }
  }
  return found;
}

function retargeted({ code, origins }: Translated, called: readonly Callee[]): ObjectCode {
  const calls = code.calls.map(({ end, callee }, index) => ({
    end,
    callee: called[at(origins, index)] ?? callee,
  }));
  return { ...code, calls };
}
