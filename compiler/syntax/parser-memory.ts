/**
 * The WebAssembly memory that tree-sitter and all its grammars live in.
 *
 * Its recovery from a syntax error can take quadratic space and deep recursion, in one step that never
 * looks at the clock: a few kilobytes of `a<a<a<` take gigabytes. So the memory is capped, and a parse
 * may end at any point, by a trap or by V8's interrupt, leaving it in any state. Nothing in it has to
 * outlive a parse, so it is then put back from a copy that was made when the last grammar was loaded.
 */
import { Buffer } from 'node:buffer';
import { Parser } from 'web-tree-sitter';
import { LIMITS } from '../limits';
import { present } from '../support';
import type { TreeCalls } from './cursor';

const PAGE_BYTES = 2 ** 16;
/** The least that tree-sitter accepts. */
const INITIAL_BYTES = 32 * 2 ** 20;

/**
 * tree-sitter's own stack has 64 KB, and overflows into its variables with no trap. V8's stack runs
 * out before this one does.
 */
const STACK_BYTES = 4 * 2 ** 20;

/** Emscripten is told these, and adds its exports to the same object. */
interface Runtime {
  readonly wasmMemory: WebAssembly.Memory;
  printErr(message: string): void;
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): undefined;
  _malloc?(bytes: number): number;
}

export class ParserMemory {
  private copy: Uint8Array | null = null;
  private isDamaged = false;

  private constructor(
    readonly calls: TreeCalls,
    private readonly memory: WebAssembly.Memory,
    private readonly stackPointer: WebAssembly.Global,
    private readonly stackTop: number,
  ) {
    stackPointer.value = stackTop;
  }

  /** `module` is tree-sitter's own. */
  static async start(module: WebAssembly.Module): Promise<ParserMemory> {
    const maximum = LIMITS.parserBytes / PAGE_BYTES;
    const memory = new WebAssembly.Memory({ initial: INITIAL_BYTES / PAGE_BYTES, maximum });
    let stackPointer: unknown;
    const runtime: Runtime = {
      wasmMemory: memory,
      // It says "Aborted()" before it throws.
      printErr: () => undefined,
      instantiateWasm(imports, receive): undefined {
        stackPointer = imports.env?.__stack_pointer;
        receive(new WebAssembly.Instance(module, imports), module);
      },
    };
    await Parser.init(runtime);
    if (!(stackPointer instanceof WebAssembly.Global)) throw new Error('tree-sitter has no stack');
    const stack = present(runtime._malloc?.(STACK_BYTES), 'stack');
    return new ParserMemory(
      runtime as Runtime & TreeCalls,
      memory,
      stackPointer,
      (stack + STACK_BYTES) & -16,
    );
  }

  /** Call this just before adding something that has to stay, such as a grammar. */
  keepAll(): void {
    this.repair();
    this.copy = null;
  }

  /** `parse` must leave nothing behind but its result, which is to be freed before the next. */
  guarded<T>(parse: () => T): T {
    this.repair();
    this.copy ??= this.usedPart().slice();
    // An interrupt skips `catch` and `finally`, so the repair is left to whoever comes next.
    this.isDamaged = true;
    const result = parse();
    this.isDamaged = false;
    return result;
  }

  /** `malloc` marks the end of its heap, so the zeros beyond the last mark are no one's. */
  private usedPart(): Uint8Array {
    const [all, blank] = [new Uint8Array(this.memory.buffer), Buffer.alloc(PAGE_BYTES)];
    let end = all.length;
    while (blank.equals(all.subarray(end - PAGE_BYTES, end))) end -= PAGE_BYTES;
    return all.subarray(0, end);
  }

  private repair(): void {
    if (!this.isDamaged) return;
    new Uint8Array(this.memory.buffer).set(present(this.copy, 'copy'));
    this.stackPointer.value = this.stackTop;
    this.isDamaged = false;
  }
}
