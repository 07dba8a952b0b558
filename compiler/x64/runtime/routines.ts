/** The routines that every executable carries. `interface.ts` gives their arguments. */
import { LIMITS } from '../../limits';
import { COUNTERS } from '../../lir/counters';
import { HEAP_GRANULE, STOP_MESSAGES, type StopReason } from '../../lir/stops';
import type { DataSegment } from '../data';
import {
  COUNTERS_START,
  HEAP_START,
  OUTPUT_BUFFER,
  OUTPUT_BUFFER_BYTES,
  STACK_TOP,
  WRITABLE_START,
} from '../layout';
import { immediate, indexed, memory, Routine, type Memory } from '../machine';
import {
  eax,
  ecx,
  edi,
  edx,
  esi,
  r10,
  r8,
  r9,
  rax,
  rcx,
  rdi,
  rdx,
  rsi,
  rsp,
  sized,
  xmm0,
  xmm1,
} from '../registers';
import { COUNTER_BYTES, DESCRIPTORS, EXIT_STATUS, RUNTIME, STOP_REASONS, STOPS } from './interface';
import { CONSTANTS, syscall } from './linux';

/** Each starts as zero. */
function variable(index: number, name: string): Memory {
  return memory(8, null, WRITABLE_START + 8 * index, name);
}

export const HEAP_USED = variable(0, 'bytes allocated');
const OUTPUT_USED = variable(1, 'bytes written');
const BUFFERED = variable(2, 'bytes in the buffer');
const BUFFER_DESCRIPTOR = variable(3, 'the stream in the buffer');
const STDERR_LINE_OPEN: Memory = { ...variable(4, 'stderr is in mid-line'), size: 1 };

export const OWN_VARIABLES_BYTES = 8 * 5;

const STDERR = immediate(DESCRIPTORS.stderr, 'stderr');
const ZERO = immediate(0);

export interface RuntimeOptions {
  readonly isCounting: boolean;
  /** If so, what the program writes goes as far as the buffer, and no further. */
  readonly isTimed: boolean;
}

type Recipe = (data: DataSegment) => Routine;

const STOP_RECIPES = STOP_REASONS.map(
  (reason): Recipe =>
    (data) =>
      stopFor(reason, data),
);
const [plainExit, countingExit] = [(): Routine => exit(false), (): Routine => exit(true)];
const [plainFlush, mutedFlush] = [(): Routine => flush(false), (): Routine => flush(true)];

/** One routine always has the same recipe, by which the linker knows it. */
export function runtimeRoutines({ isCounting, isTimed }: RuntimeOptions): Recipe[] {
  const ends = [abort, fail, stop, isCounting ? countingExit : plainExit];
  const output = [write, isTimed ? mutedFlush : plainFlush, writeAll];
  return [...STOP_RECIPES, ...ends, ...output, allocate, move, remainder];
}

function stopFor(reason: StopReason, data: DataSegment): Routine {
  const code = new Routine(STOPS[reason]);
  const [message, length] = data.text(`\n${STOP_MESSAGES[reason]}`);
  code.emit('mov', edi, message);
  code.emit('mov', esi, length);
  code.emit('mov', edx, immediate(EXIT_STATUS[reason]));
  code.emit('jmp', RUNTIME.stop);
  return code;
}

function abort(): Routine {
  const code = new Routine(RUNTIME.abort);
  code.emit('mov', esi, ZERO);
  code.emit('jmp', RUNTIME.fail);
  return code;
}

function fail(): Routine {
  const code = new Routine(RUNTIME.fail);
  code.emit('mov', edx, immediate(EXIT_STATUS.failed));
  code.emit('jmp', RUNTIME.exit);
  return code;
}

function stop(): Routine {
  const code = new Routine(RUNTIME.stop);
  code.emit('cmp', STDERR_LINE_OPEN, ZERO);
  code.emit('jne', RUNTIME.exit);
  code.emit('add', rdi, immediate(1));
  code.emit('sub', rsi, immediate(1));
  code.emit('jmp', RUNTIME.exit);
  return code;
}

function exit(isCounting: boolean): Routine {
  const code = new Routine(RUNTIME.exit);
  // After a failed stack check, rsp may point anywhere.
  code.emit('mov', rsp, immediate(STACK_TOP, 'the top of the stack'));
  for (const argument of [rdx, rsi, rdi]) code.emit('push', argument);
  code.emit('call', RUNTIME.flush);
  code.emit('mov', edi, STDERR);
  code.emit('pop', rsi);
  code.emit('pop', rdx);
  code.emit('call', RUNTIME.writeAll);
  if (isCounting) {
    code.emit('mov', edi, immediate(DESCRIPTORS.stdout, 'stdout'));
    code.emit('mov', esi, immediate(COUNTERS_START, 'the counters'));
    code.emit('mov', edx, immediate(COUNTER_BYTES * COUNTERS.length));
    code.emit('call', RUNTIME.writeAll);
  }
  code.emit('pop', rdi);
  syscall(code, 'exit_group');
  return code;
}

/**
 * Both streams pass through the one buffer, so a bad address faults here as it would anywhere.
 * The buffer is flushed when it is full, when the stream changes, and after a write to stderr.
 */
function write(): Routine {
  const code = new Routine(RUNTIME.write);
  const [from, left, descriptor] = [r8, r9, r10];
  const [allowed, next] = [code.label('allowed'), code.label('next')];
  const [flushFirst, fits, done] = [code.label('flush'), code.label('fits'), code.label('done')];

  code.emit('mov', eax, immediate(LIMITS.outputBytes, 'the output limit'));
  code.emit('sub', rax, OUTPUT_USED);
  code.emit('cmp', rdx, rax);
  code.emit('jbe', allowed);
  code.emit('mov', rdx, rax);
  code.emit('call', RUNTIME.write);
  code.emit('jmp', STOPS['output-limit']);

  code.place(allowed);
  code.emit('test', rdx, rdx);
  code.emit('je', done);
  code.emit('add', OUTPUT_USED, rdx);
  code.emit('mov', descriptor, rdi);
  code.emit('mov', from, rsi);
  code.emit('mov', left, rdx);
  code.emit('cmp', descriptor, BUFFER_DESCRIPTOR);
  code.emit('je', next);

  code.place(flushFirst);
  code.emit('call', RUNTIME.flush);
  code.emit('mov', BUFFER_DESCRIPTOR, descriptor);

  code.place(next);
  code.emit('mov', rdi, BUFFERED);
  code.emit('mov', edx, immediate(OUTPUT_BUFFER_BYTES));
  code.emit('sub', rdx, rdi);
  code.emit('cmp', rdx, left);
  code.emit('jbe', fits);
  code.emit('mov', rdx, left);
  code.place(fits);
  code.emit('add', rdi, immediate(OUTPUT_BUFFER, 'the buffer'));
  code.emit('mov', rsi, from);
  code.emit('mov', rcx, rdx);
  code.emit('rep movsb');
  code.emit('add', BUFFERED, rdx);
  code.emit('mov', from, rsi);
  code.emit('sub', left, rdx);
  code.emit('jne', flushFirst);

  code.emit('cmp', descriptor, STDERR);
  code.emit('jne', done);
  code.emit('cmp', memory(1, from, -1), immediate(0x0a, 'a line break'));
  code.emit('setne', STDERR_LINE_OPEN);
  code.emit('jmp', RUNTIME.flush);
  code.place(done);
  code.emit('ret');
  return code;
}

/** Marks the buffer empty first, so a signal that stops the run in here repeats nothing. */
function flush(isMuted: boolean): Routine {
  const code = new Routine(RUNTIME.flush);
  code.emit('mov', rdi, BUFFER_DESCRIPTOR);
  code.emit('mov', esi, immediate(OUTPUT_BUFFER, 'the buffer'));
  code.emit('mov', rdx, BUFFERED);
  code.emit('mov', BUFFERED, ZERO);
  if (isMuted) code.emit('ret');
  else code.emit('jmp', RUNTIME.writeAll);
  return code;
}

/** Gives up quietly on a stream that is closed or broken. Leaves r8 to r10 alone. */
function writeAll(): Routine {
  const code = new Routine(RUNTIME.writeAll);
  const [again, done] = [code.label('again'), code.label('done')];
  code.place(again);
  code.emit('test', rdx, rdx);
  code.emit('je', done);
  syscall(code, 'write');
  for (const error of ['EINTR', 'EAGAIN'] as const) {
    code.emit('cmp', rax, immediate(-CONSTANTS[error], error));
    code.emit('je', again);
  }
  code.emit('test', rax, rax);
  code.emit('jle', done);
  code.emit('add', rsi, rax);
  code.emit('sub', rdx, rax);
  code.emit('jmp', again);
  code.place(done);
  code.emit('ret');
  return code;
}

function allocate(): Routine {
  const code = new Routine(RUNTIME.allocate);
  code.emit('mov', rax, HEAP_USED);
  code.emit('mov', ecx, immediate(LIMITS.heapBytes, 'the heap limit'));
  code.emit('sub', rcx, rax);
  code.emit('cmp', rdi, rcx);
  code.emit('ja', STOPS['heap-limit']);
  code.emit('add', rdi, immediate(HEAP_GRANULE - 1));
  code.emit('and', rdi, immediate(-HEAP_GRANULE));
  code.emit('add', HEAP_USED, rdi);
  code.emit('add', rax, immediate(HEAP_START, 'the heap'));
  code.emit('ret');
  return code;
}

/** Copies from the end if the target starts inside the source. */
function move(): Routine {
  const code = new Routine(RUNTIME.move);
  const [words, bytes, done] = [code.label('words'), code.label('bytes'), code.label('done')];
  code.emit('mov', rax, rdi);
  code.emit('sub', rax, rsi);
  code.emit('cmp', rax, rdx);
  code.emit('jb', words);
  code.emit('mov', rcx, rdx);
  code.emit('rep movsb');
  code.emit('ret');
  for (const [loop, size, after] of [
    [words, 8, bytes],
    [bytes, 1, done],
  ] as const) {
    code.place(loop);
    code.emit('cmp', rdx, immediate(size));
    code.emit('jb', after);
    code.emit('sub', rdx, immediate(size));
    code.emit('mov', sized(rax, size), indexed(size, rsi, rdx));
    code.emit('mov', indexed(size, rdi, rdx), sized(rax, size));
    code.emit('jmp', loop);
  }
  code.place(done);
  code.emit('ret');
  return code;
}

/** SSE has no remainder. The x87's is exact, but takes several rounds for a large quotient. */
function remainder(): Routine {
  const code = new Routine(RUNTIME.remainder);
  const [dividend, divisor] = [memory(8, rsp, -8), memory(8, rsp, -16)];
  code.emit('movsd', dividend, xmm0);
  code.emit('movsd', divisor, xmm1);
  code.emit('fld', divisor);
  code.emit('fld', dividend);
  const again = code.place(code.label('again'));
  code.emit('fprem');
  code.emit('fnstsw', sized(rax, 2));
  code.emit('test', eax, immediate(0x400, 'incomplete'));
  code.emit('jne', again);
  code.emit('fstp', dividend);
  code.emit('fstp', divisor);
  code.emit('movsd', xmm0, dividend);
  code.emit('ret');
  return code;
}
