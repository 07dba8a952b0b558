/** Programs that use globals, the addresses of functions, traces and counters. */
import type { Builder } from '../../lir/builder';
import type { Address, Operand } from '../../lir/lir';
import { symbolsIn } from '../../lir/operands';
import { allocate, offset, Program, store, times } from '../../lir/tests/programs';
import { int } from '../../lir/values';

export function through(pointer: Operand) {
  return { pointer, description: 'a pointer' };
}

export function addressOfFunction(code: Builder, index: number) {
  return code.address({ base: { kind: 'function', index }, offset: 0 });
}

/**
 * Two constants point at each other, and each at a function that adds to a variable. Going round
 * five times calls them alternately, and shows the sum. `padding` moves every symbol.
 */
export function globalsProgram(padding = 0, templates: object[] = []) {
  const whole = new Program();
  for (let index = 0; index < padding; index++) {
    whole.define('unused', () => undefined);
    whole.global(() => ({ kind: 'variable', name: 'unused', size: 24 }));
    whole.global(() => ({
      kind: 'constant',
      name: 'unused',
      bytes: new Uint8Array(5),
      pointers: [],
    }));
  }
  const total = offset(
    whole.global(() => ({ kind: 'variable', name: 'total', size: 16 })),
    8,
  );
  const adders = [1, 0x100].map((amount) =>
    whole.define(`add ${amount}`, (code) => {
      store(code, total, code.binary('add', code.load('i64', total), int('i64', amount)));
    }),
  );
  const [first] = adders.map((adder, position) =>
    whole.global((self) => ({
      kind: 'constant',
      name: `link ${position}`,
      bytes: new Uint8Array(16),
      pointers: [
        { offset: 0, target: { kind: 'global', index: position === 0 ? self + 1 : self - 1 } },
        { offset: 8, target: { kind: 'function', index: adder } },
      ],
    })),
  );
  const main = whole.define('main', (code) => {
    const link = code.address(first);
    times(code, 5, () => {
      const pointer = code.load('i64', { base: link, offset: 8 });
      code.emit({ kind: 'call', to: null, callee: through(pointer), args: [] });
      code.assign(link, code.load('i64', { base: link, offset: 0 }));
    });
    const copy = code.slot(24);
    code.emit({ kind: 'move', to: copy, from: first, size: int('i64', 12) });
    whole.show(code, code.load('i64', total));
    const stored = code.convert('i32', addressOfFunction(code, adders[0]));
    whole.show(code, code.compare('eq', code.load('i32', offset(copy, 8)), stored));
  });
  const module = whole.module(main);
  const functions = module.functions.map((fn, index) => {
    if (index < padding) return fn;
    return {
      ...fn,
      template: { key: (templates[index - padding] ??= {}), symbols: symbolsIn(fn.blocks) },
    };
  });
  return { ...module, functions };
}

/** Prints the trace from `depth` calls down. Frames differ in size, and not every call is traced. */
export function tracedProgram(depth: number) {
  const whole = new Program();
  const report = whole.define('report', (code) => {
    const trace = (buffer: Operand) => {
      const to = code.register('i64');
      code.emit({ kind: 'trace', to, buffer });
      return to;
    };
    const size = trace(int('i64', 0));
    const buffer: Address = allocate(code, 2 ** 16);
    trace(code.address(buffer));
    code.emit({ kind: 'write', stream: 'stdout', from: buffer, size });
  });
  const descend = whole.define('descend', (code, self) => {
    const left = code.parameter('i64');
    const relay = whole.define('relay', (inner) => {
      const args = Array.from({ length: 9 }, () => inner.parameter('i64'));
      store(inner, inner.slot(40), args[8]);
      inner.emit({ kind: 'call', to: null, callee: self, args: [args[0]] });
    });
    code.when(code.compare('eq', left, int('i64', 0)), () => {
      code.emit({ kind: 'call', to: null, callee: report, args: [], traceLines: ['bottom\n'] });
      code.return(null);
    });
    const next = code.binary('sub', left, int('i64', 1));
    const callee = through(addressOfFunction(code, relay));
    const args = new Array<Operand>(9).fill(next);
    code.emit({ kind: 'call', to: null, callee, args, traceLines: ['déeper\n'] });
    store(code, code.slot(8), left);
  });
  const main = whole.define('main', (code) => {
    const nothing = whole.define('nothing', () => undefined);
    code.emit({ kind: 'call', to: null, callee: nothing, args: [], traceLines: ['over\n'] });
    const args = [int('i64', depth)];
    code.emit({ kind: 'call', to: null, callee: descend, args, traceLines: ['top\n'] });
    code.emit({ kind: 'call', to: null, callee: report, args: [] });
  });
  return whole.module(main);
}

/** Counts three casts and a box, prints, and then ends as `end` says. */
export function countingProgram(end: (code: Builder) => void) {
  const whole = new Program();
  const main = whole.define('main', (code) => {
    times(code, 3, () => code.emit({ kind: 'count', counter: 'casts' }));
    code.emit({ kind: 'count', counter: 'boxes' });
    whole.print(code, 'counted');
    end(code);
  });
  return whole.module(main, true);
}
