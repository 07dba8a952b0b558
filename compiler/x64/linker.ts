/** Lays the globals, the routines and their data end to end, adds the runtime, and links them. */
import type { Executable, MachineSymbol } from '../api';
import { pastLimit } from '../diagnostics/diagnostic';
import { LIMITS } from '../limits';
import { GlobalLayout } from '../lir/globals';
import type { Module } from '../lir/lir';
import { at, present } from '../support';
import { assemble, type Link, type ObjectCode } from './assemble';
import { ByteWriter } from './bytes';
import { DataSegment } from './data';
import { writeElf } from './elf';
import { DATA_START, TEXT_START, VARIABLES_START } from './layout';
import type { Callee, Linked, PlacedGlobal, Routine } from './machine';
import { INT3, paddingBefore } from './padding';
import { linkedLinesOf, printRoutine } from './print';
import { RUNTIME, STOPS } from './runtime/interface';
import { runtimeRoutines } from './runtime/routines';
import { startStub } from './runtime/start';
import { calibrateRoutine, repeatRoutine } from './runtime/timer';
import { traceRoutine, type CodeRange } from './runtime/trace';

/**
 * Makes a routine, the same one every time. It is made again if its assembly is asked for: keeping
 * every routine for that would cost the garbage collector more than making a few twice.
 */
export type Recipe = (segment: DataSegment) => Routine;

type Settings = Pick<Module, 'globals' | 'isCounting'>;

interface Placed {
  readonly offset: number;
  readonly links: readonly Link[];
  /** By link: what to link to instead. */
  readonly targets: readonly (Linked | undefined)[];
}

/** The runtime's routines are assembled once, and then only placed. */
const runtimeCode = new WeakMap<Recipe, { readonly callee: Callee; readonly code: ObjectCode }>();

/** The module's functions are to be added first. */
export class Linker {
  readonly globals: readonly PlacedGlobal[];
  private readonly layout: GlobalLayout;
  private readonly text = new ByteWriter(0x8000);
  private readonly data = new ByteWriter(0x2000);
  private readonly symbols: MachineSymbol[] = [];
  private readonly addresses = new Map<Callee, number>();
  private readonly remakes = new Map<number, () => Routine>();
  private readonly placed: Placed[] = [];
  private readonly ranges: CodeRange[] = [];
  private size = 0;

  constructor(
    private readonly settings: Settings = { globals: [], isCounting: false },
    private readonly functions: readonly Callee[] = [],
  ) {
    const starts = { constant: DATA_START, variable: VARIABLES_START };
    this.layout = new GlobalLayout(settings.globals, starts);
    this.globals = settings.globals.map(({ name }, index) => {
      return { kind: 'global', name, address: at(this.layout.addresses, index) };
    });
    this.grow(this.layout.size);
    this.data.padTo(this.layout.size);
  }

  /** Gives its code, if that could be placed again elsewhere. */
  add(recipe: Recipe): ObjectCode | null {
    const segment = new DataSegment(DATA_START + this.data.length);
    const routine = recipe(segment);
    const code = assemble(routine, segment);
    this.place(routine.callee, code, recipe);
    return segment.isMovable ? code : null;
  }

  /** `code` is what the recipe assembles to, wherever that was done. */
  place(callee: Callee, code: ObjectCode, recipe: Recipe, targets: Placed['targets'] = []): void {
    this.grow(code.bytes.length + code.data.length + callee.name.length);
    this.text.padTo(this.text.length + paddingBefore(code, this.text.length), INT3);
    const offset = this.text.length;
    const dataStart = DATA_START + this.data.length;
    this.text.append(code.bytes);
    this.data.append(code.data);
    for (const reference of code.references) {
      this.text.overwriteU32(offset + reference.position, dataStart + reference.offset);
    }
    this.placed.push({ offset, links: code.links, targets });

    const address = TEXT_START + offset;
    const { stackBytes, tracedCalls } = code;
    for (const { end, line } of tracedCalls) {
      this.ranges.push({ end: address + end, stackBytes, line });
    }
    this.ranges.push({ end: address + code.bytes.length, stackBytes, line: null });
    this.symbols.push({
      name: callee.name,
      origin: callee.origin,
      address,
      size: code.bytes.length,
    });
    this.addresses.set(callee, address);
    this.remakes.set(address, () => recipe(new DataSegment(dataStart)));
  }

  /** Until a routine is placed, gives a stand-in that takes as many bytes. */
  addressSoFar(callee: Callee): number {
    return this.addresses.get(callee) ?? TEXT_START;
  }

  finish(main: Callee | null, isTimed: boolean = false): Executable {
    if (this.placed.some(({ links }) => links.some(({ target }) => target === RUNTIME.trace))) {
      const ranges = [...this.ranges];
      this.add((segment) => traceRoutine(ranges, segment));
    }
    const { isCounting } = this.settings;
    for (const recipe of runtimeRoutines({ isCounting, isTimed })) this.addRuntime(recipe);
    const first = main && isTimed ? this.addTimer(main) : main;
    const handlers = {
      timeLimit: this.addressOf(STOPS['time-limit']),
      invalidAccess: this.addressOf(STOPS['invalid-access']),
    };
    this.add((segment) => startStub(first, handlers, segment));

    const { symbols, remakes } = this;
    for (const { offset, links, targets } of this.placed) {
      links.forEach((link, index) => this.fill(offset, link, targets[index] ?? link.target));
    }
    this.layout.write(this.data.bytes(), (index) => this.addressOf(at(this.functions, index)));
    const remake = ({ name, address }: MachineSymbol): Routine =>
      present(remakes.get(address), `symbol ${name}`)();
    const entry = this.addressOf(RUNTIME.start);
    return {
      bytes: writeElf({ text: this.text.bytes(), data: this.data.bytes(), entry, symbols }),
      symbols,
      assembly: (symbol) => printRoutine(remake(symbol)),
      linkedAssembly: (symbol, source) => linkedLinesOf(remake(symbol), source),
    };
  }

  private addRuntime(recipe: Recipe): void {
    const known = runtimeCode.get(recipe);
    if (known) return this.place(known.callee, known.code, recipe);
    const code = this.add(recipe);
    if (code) runtimeCode.set(recipe, { callee: recipe(new DataSegment(0)).callee, code });
  }

  private grow(bytes: number): void {
    this.size += bytes;
    if (this.size <= LIMITS.executableBytes) return;
    const megabytes = LIMITS.executableBytes / 2 ** 20;
    pastLimit(null, `the executable is larger than the limit of ${megabytes} MB`);
  }

  /** Gives what to call in place of `main`. */
  private addTimer(main: Callee): Callee {
    this.add(calibrateRoutine);
    this.add(() => repeatRoutine(main, this.layout.variableBytes));
    return RUNTIME.repeat;
  }

  private fill(
    routineOffset: number,
    { position, offset, isRelative }: Link,
    target: Linked,
  ): void {
    const place = routineOffset + position;
    const address = (target.kind === 'global' ? target.address : this.addressOf(target)) + offset;
    this.text.overwriteU32(place, isRelative ? address - (TEXT_START + place + 4) : address);
  }

  private addressOf(callee: Callee): number {
    const address = this.addresses.get(callee);
    if (address === undefined) throw new Error(`internal error: missing routine ${callee.name}`);
    return address;
  }
}
