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
  const linkage = { callees, segment, data: module.data.map((bytes) => segment.add(bytes)) };
  const routines = functions.map((fn, index) =>
    selectFunction(tidy(fn), at(callees, index), linkage),
  );
  return link(routines, module.entry === null ? null : at(callees, module.entry), segment);
}

export function link(
  compiled: readonly Routine[],
  main: Callee | null,
  segment: DataSegment,
): Executable {
  const assembler = new Assembler();
  const routines = new Map<number, Routine>();
  const symbols: MachineSymbol[] = [];
  const add = (routine: Routine): void => {
    const { name, origin } = routine.callee;
    const { offset, size } = assembler.add(routine);
    symbols.push({ name, origin, address: TEXT_START + offset, size });
    routines.set(TEXT_START + offset, routine);
  };
  const addressOf = (callee: Callee): number => TEXT_START + assembler.offsetOf(callee);

  for (const routine of [...compiled, ...runtimeRoutines(segment)]) add(routine);
  const handlers = {
    timeLimit: addressOf(STOPS['time-limit']),
    invalidAccess: addressOf(STOPS['invalid-access']),
  };
  add(startStub(main, handlers, segment));

  const entry = addressOf(RUNTIME.start);
  return {
    bytes: writeElf({ text: assembler.finish(), data: segment.bytes(), entry, symbols }),
    symbols,
    assembly: ({ name, address }): string =>
      printRoutine(present(routines.get(address), `symbol ${name}`)),
  };
}
