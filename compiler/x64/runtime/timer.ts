/**
 * What a *timed* executable has besides the program's code, which is that of the plain one. It calls
 * `main` over and over, reads the processor's time-stamp counter on either side of each call, and at
 * the end writes a *log* to stdout, in place of the program's output.
 *
 * The log is 64-bit words. It opens with `CLOCK_READINGS` readings of the kernel's clock, each between
 * two of the counter, which tell how long a tick is. The ticks of each call follow.
 */
import { HEAP_START, TIMING_LOG, VARIABLES_START, WRITABLE_START } from '../layout';
import { immediate, memory, Routine, type Callee } from '../machine';
import { eax, ecx, edi, edx, esi, r12, r13, rax, rbx, rcx, rdx, rsi, sized } from '../registers';
import { DESCRIPTORS, RUNTIME } from './interface';
import { constant, syscall } from './linux';
import { HEAP_USED, OWN_VARIABLES_BYTES } from './routines';

export const CLOCK_READINGS = 32;
/** A reading is these four words. */
export const READING = { before: 0, seconds: 8, nanoseconds: 16, after: 24 } as const;
export const READING_BYTES = 32;
export const SAMPLE_BYTES = 8;

/** The counter runs at 1 to 5 GHz. At 2.5 GHz, the readings span 0.4 ms. */
const TICKS_BETWEEN_READINGS = 2 ** 15;

/** It stops at the first of these in which both figures are reached. At 2.5 GHz: 13 ms, 0.2 s. */
const ENOUGH = [
  { runs: 1001, ticks: 0 },
  { runs: 6, ticks: 2 ** 25 },
  { runs: 1, ticks: 2 ** 29 },
] as const;

const SAMPLES = TIMING_LOG + CLOCK_READINGS * READING_BYTES;

/** Into rax, once all earlier instructions are done and before any later one starts. */
function readCounter(code: Routine): void {
  code.emit('lfence');
  code.emit('rdtsc');
  code.emit('lfence');
  code.emit('shl', rdx, immediate(32));
  code.emit('or', rax, rdx);
}

/** Runs before the process is confined, which leaves it no clock. */
export function calibrateRoutine(): Routine {
  const code = new Routine(RUNTIME.calibrate);
  const reading = rbx;
  code.emit('mov', sized(reading, 4), immediate(TIMING_LOG, 'the log'));

  const next = code.place(code.label('next'));
  readCounter(code);
  code.emit('mov', memory(8, reading, READING.before), rax);
  code.emit('mov', edi, constant('CLOCK_MONOTONIC_RAW'));
  code.emit('lea', rsi, memory(8, reading, READING.seconds));
  syscall(code, 'clock_gettime');
  readCounter(code);
  code.emit('mov', memory(8, reading, READING.after), rax);

  const wait = code.place(code.label('wait'));
  readCounter(code);
  code.emit('sub', rax, memory(8, reading, READING.after));
  code.emit('cmp', rax, immediate(TICKS_BETWEEN_READINGS));
  code.emit('jb', wait);
  code.emit('add', reading, immediate(READING_BYTES));
  code.emit('cmp', reading, immediate(SAMPLES));
  code.emit('jb', next);
  code.emit('ret');
  return code;
}

/** `variableBytes` is the size of the module's variables. */
export function repeatRoutine(main: Callee, variableBytes: number): Routine {
  const code = new Routine(RUNTIME.repeat);
  const [sample, firstStart, start] = [rbx, r12, r13];
  const [again, done] = [code.label('again'), code.label('done')];
  /** Takes the length from rcx. */
  const clear = (address: number, what: string): void => {
    code.emit('mov', edi, immediate(address, what));
    code.emit('rep stosb');
  };

  code.emit('mov', sized(sample, 4), immediate(SAMPLES, 'the log'));
  readCounter(code);
  code.emit('mov', firstStart, rax);

  code.place(again);
  code.emit('mov', eax, immediate(0));
  code.emit('mov', rcx, HEAP_USED);
  clear(HEAP_START, 'the heap');
  code.emit('mov', ecx, immediate(variableBytes));
  clear(VARIABLES_START, "the program's variables");
  code.emit('mov', ecx, immediate(OWN_VARIABLES_BYTES));
  clear(WRITABLE_START, "the runtime's variables");

  readCounter(code);
  code.emit('mov', start, rax);
  code.emit('call', main);
  readCounter(code);
  code.emit('mov', rcx, rax);
  code.emit('sub', rcx, start);
  code.emit('mov', memory(8, sample), rcx);
  code.emit('add', sample, immediate(SAMPLE_BYTES));

  code.emit('sub', rax, firstStart);
  for (const { runs, ticks } of ENOUGH) {
    code.emit('cmp', sample, immediate(SAMPLES + runs * SAMPLE_BYTES, `run ${runs}`));
    const tooFew = code.label();
    code.emit('jb', tooFew);
    code.emit('cmp', rax, immediate(ticks, 'ticks'));
    code.emit('jae', done);
    code.place(tooFew);
  }
  code.emit('jmp', again);

  code.place(done);
  code.emit('mov', edi, immediate(DESCRIPTORS.stdout, 'stdout'));
  code.emit('mov', esi, immediate(TIMING_LOG, 'the log'));
  code.emit('mov', rdx, sample);
  code.emit('sub', edx, esi);
  code.emit('jmp', RUNTIME.writeAll);
  return code;
}
