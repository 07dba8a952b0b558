/** Lays routines and their data end to end, adds the runtime, and fills in the addresses. */
import type { Executable, MachineSymbol } from '../api';
import { present } from '../support';
import { assemble, type ObjectCode } from './assemble';
import { ByteWriter } from './bytes';
import { DataSegment } from './data';
import { writeElf } from './elf';
import { DATA_START, TEXT_START } from './layout';
import type { Callee, Routine } from './machine';
import { printRoutine } from './print';
import { RUNTIME, STOPS } from './runtime/interface';
import { runtimeRoutines } from './runtime/routines';
import { startStub } from './runtime/start';

/**
 * Makes a routine, the same one every time. It is made again if its assembly is asked for: keeping
 * every routine for that would cost the garbage collector more than making a few twice.
 */
export type Recipe = (segment: DataSegment) => Routine;

export class Linker {
  private readonly text = new ByteWriter();
  private readonly data = new ByteWriter();
  private readonly symbols: MachineSymbol[] = [];
  private readonly addresses = new Map<Callee, number>();
  private readonly remakes = new Map<number, () => Routine>();
  private readonly calls: { readonly end: number; readonly callee: Callee }[] = [];

  /** Gives its code, if that could be placed again elsewhere. */
  add(recipe: Recipe): ObjectCode | null {
    const segment = new DataSegment(DATA_START + this.data.length);
    const routine = recipe(segment);
    const code = assemble(routine, segment);
    this.place(routine.callee, code, recipe);
    return segment.isMovable ? code : null;
  }

  /** `code` is what the recipe assembles to, wherever that was done. */
  place(callee: Callee, code: ObjectCode, recipe: Recipe): void {
    const offset = this.text.length;
    const dataStart = DATA_START + this.data.length;
    this.text.append(code.bytes);
    this.data.append(code.data);
    for (const reference of code.references) {
      this.text.overwriteU32(offset + reference.position, dataStart + reference.offset);
    }
    for (const call of code.calls) this.calls.push({ end: offset + call.end, callee: call.callee });

    const address = TEXT_START + offset;
    this.symbols.push({
      name: callee.name,
      origin: callee.origin,
      address,
      size: code.bytes.length,
    });
    this.addresses.set(callee, address);
    this.remakes.set(address, () => recipe(new DataSegment(dataStart)));
  }

  finish(main: Callee | null): Executable {
    for (const recipe of runtimeRoutines()) this.add(recipe);
    const handlers = {
      timeLimit: this.addressOf(STOPS['time-limit']),
      invalidAccess: this.addressOf(STOPS['invalid-access']),
    };
    this.add((segment) => startStub(main, handlers, segment));
    for (const { end, callee } of this.calls) {
      this.text.overwriteU32(end - 4, this.addressOf(callee) - (TEXT_START + end));
    }

    const { symbols, remakes } = this;
    const entry = this.addressOf(RUNTIME.start);
    return {
      bytes: writeElf({ text: this.text.bytes(), data: this.data.bytes(), entry, symbols }),
      symbols,
      assembly: ({ name, address }): string =>
        printRoutine(present(remakes.get(address), `symbol ${name}`)()),
    };
  }

  private addressOf(callee: Callee): number {
    return present(this.addresses.get(callee), `routine ${callee.name}`);
  }
}
