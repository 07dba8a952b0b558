/** Small pieces from which tests put LIR programs together. */
import { Builder } from '../builder';
import type { Address, Function, Global, IntType, Module, Operand, ValueType } from '../lir';
import { int, sizeOf } from '../values';
import { verifyModule } from '../verify';

export const INT_TYPES = ['i8', 'i16', 'i32', 'i64', 'i128'] as const satisfies IntType[];
export const FLOAT_TYPES = ['f32', 'f64'] as const;
export const TYPES = [...INT_TYPES, ...FLOAT_TYPES];

export function offset(address: Address, bytes: number): Address {
  return { base: address.base, offset: address.offset + bytes };
}

export function store(code: Builder, to: Address, from: Operand) {
  code.emit({ kind: 'store', to, from });
}

export function allocate(code: Builder, size: bigint | number): Address {
  const base = code.register('i64');
  code.emit({ kind: 'allocate', to: base, size: int('i64', size) });
  return { base, offset: 0 };
}

export function times(code: Builder, count: number, body: (index: Operand) => void) {
  const index = code.copy(int('i64', 0));
  code.repeatWhile(
    () => code.compare('lt', index, int('i64', count)),
    () => {
      body(index);
      code.assign(index, code.binary('add', index, int('i64', 1)));
    },
  );
}

export function forever(code: Builder, body: () => void) {
  code.repeatWhile(() => int('i8', 1), body);
}

export class Program {
  private readonly functions: Function[] = [];
  private readonly data: Module['data'][number][] = [];
  private readonly globals: Global[] = [];
  private hexPrinter: number | null = null;

  bytes(bytes: Uint8Array): Address {
    return {
      base: { kind: 'data', index: this.data.push({ bytes, pointers: [] }) - 1 },
      offset: 0,
    };
  }

  /** `make` gets the global's own index. */
  global(make: (self: number) => Global): Address {
    const index = this.globals.push(make(this.globals.length)) - 1;
    return { base: { kind: 'global', index }, offset: 0 };
  }

  /** `body` gets the function's own index, and returns its result, if it has one. */
  define(name: string, body: (code: Builder, self: number) => Operand | undefined): number {
    const code = new Builder();
    const index = this.functions.length++;
    const result = body(code, index) ?? null;
    code.return(result);
    this.functions[index] = code.finish(name, result?.type ?? null);
    return index;
  }

  print(code: Builder, text: string, stream: 'stdout' | 'stderr' = 'stdout') {
    const bytes = new TextEncoder().encode(text);
    code.emit({ kind: 'write', stream, from: this.bytes(bytes), size: int('i64', bytes.length) });
  }

  /** Prints a line such as `hex` returns. */
  show(code: Builder, value: Operand) {
    const slot = code.slot(16);
    store(code, slot, value);
    this.showMemory(code, slot, sizeOf(value.type));
  }

  /** Prints the bytes as one little-endian number, in hexadecimal. */
  showMemory(code: Builder, address: Address, size: number) {
    this.hexPrinter ??= this.defineHexPrinter();
    const args = [code.address(address), int('i64', size)];
    code.emit({ kind: 'call', to: null, callee: this.hexPrinter, args });
  }

  private defineHexPrinter() {
    const digits = this.bytes(new TextEncoder().encode('0123456789abcdef'));
    return this.define('show', (code) => {
      const [start, left] = [code.parameter('i64'), code.parameter('i64')];
      const printDigit = (nibble: Operand) => {
        const base = code.binary('add', code.address(digits), code.convert('i64', nibble));
        const from = { base, offset: 0 };
        code.emit({ kind: 'write', stream: 'stdout', from, size: int('i64', 1) });
      };
      code.repeatWhile(
        () => code.compare('ne', left, int('i64', 0)),
        () => {
          code.assign(left, code.binary('sub', left, int('i64', 1)));
          const byte = code.load('i8', { base: code.binary('add', start, left), offset: 0 });
          printDigit(code.binary('shr', byte, int('i8', 4)));
          printDigit(code.binary('and', byte, int('i8', 15)));
        },
      );
      this.print(code, '\n');
    });
  }

  module(entry: number | null, isCounting = false): Module {
    const module = {
      functions: this.functions,
      data: this.data,
      globals: this.globals,
      isCounting,
      entry,
    };
    verifyModule(module);
    return module;
  }
}

export function program(main: (code: Builder, program: Program) => void): Module {
  const whole = new Program();
  return whole.module(whole.define('main', (code) => void main(code, whole)));
}

export function hex(type: ValueType, bits: bigint | number): string {
  const size = sizeOf(type);
  return BigInt.asUintN(8 * size, BigInt(bits))
    .toString(16)
    .padStart(2 * size, '0');
}
