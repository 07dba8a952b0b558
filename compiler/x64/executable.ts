/** The back end, from LIR to an ELF file. */
import type { Executable, MachineSymbol } from '../api';
import type { Module } from '../lir/lir';
import { at, present } from '../support';
import { Assembler } from './assemble';
import { DataSegment } from './data';
import { writeElf } from './elf';
import { TEXT_START } from './layout';
import type { Callee, Routine } from './machine';
import { splitWideIntegers } from './prepare/split-wide';
import { tidy } from './prepare/tidy';
import { printRoutine } from './print';
import { RUNTIME, STOPS } from './runtime/interface';
import { runtimeRoutines } from './runtime/routines';
import { startStub } from './runtime/start';
import { selectFunction } from './select/function';

/** Symbol number n is function number n. The runtime's symbols follow. */
export function buildExecutable(module: Module): Executable {
  const { functions } = splitWideIntegers(module);
  const callees = functions.map(({ name, origin }, index): Callee => {
    return { kind: 'callee', name, origin: index < module.functions.length ? origin : 'runtime' };
  });
  const segment = new DataSegment();
  const linkage = { callees, segment, data: segment.addAll(module.data) };
  const recipes = functions.map((fn, index): Recipe => {
    return () => selectFunction(tidy(fn), at(callees, index), linkage);
  });
  return link(recipes, module.entry === null ? null : at(callees, module.entry), segment);
}

/**
 * Makes a routine, the same one every time. It is made again if its assembly is asked for: keeping
 * every routine for that would cost the garbage collector more than making a few twice.
 */
export type Recipe = () => Routine;

export function link(
  compiled: readonly Recipe[],
  main: Callee | null,
  segment: DataSegment,
): Executable {
  const assembler = new Assembler();
  const recipes = new Map<number, Recipe>();
  const symbols: MachineSymbol[] = [];
  const add = (recipe: Recipe): void => {
    const routine = recipe();
    const { name, origin } = routine.callee;
    const { offset, size } = assembler.add(routine);
    symbols.push({ name, origin, address: TEXT_START + offset, size });
    recipes.set(TEXT_START + offset, recipe);
  };
  const addressOf = (callee: Callee): number => TEXT_START + assembler.offsetOf(callee);

  for (const recipe of compiled) add(recipe);
  for (const routine of runtimeRoutines(segment)) add(() => routine);
  const handlers = {
    timeLimit: addressOf(STOPS['time-limit']),
    invalidAccess: addressOf(STOPS['invalid-access']),
  };
  const start = startStub(main, handlers, segment);
  add(() => start);

  const entry = addressOf(RUNTIME.start);
  return {
    bytes: writeElf({ text: assembler.finish(), data: segment.bytes(), entry, symbols }),
    symbols,
    assembly: ({ name, address }): string =>
      printRoutine(present(recipes.get(address), `symbol ${name}`)()),
  };
}
