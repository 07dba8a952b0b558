/**
 * Walks the stack for LIR's `trace`. There is no frame pointer, and a call records nothing. Instead
 * a table tells, for any return address, how large its function's frame is, which leads to the next
 * return address; and for some, which lines stand for the call, with an entry for each.
 */
import { TRACE_LINES } from '../../lir/stops';
import type { DataSegment } from '../data';
import { immediate, indexed, memory, Routine, type Memory } from '../machine';
import { eax, ecx, edx, esi, r10, r8, r9, rax, rcx, rdi, rdx, rsp, sized } from '../registers';
import { RUNTIME } from './interface';

/** The code from the end of the range before. `line` is for a call that returns to `end` itself. */
export interface CodeRange {
  readonly end: number;
  readonly stackBytes: number;
  readonly line: string | null;
}

/** An entry of the table is four numbers of 32 bits. */
const FIELDS = { end: 0, stackBytes: 4, line: 8, lineBytes: 12 } as const;
const ENTRY_BYTES = 16;

/** `ranges` cover the module's functions, in order. The walk ends at a return to anything else. */
export function traceRoutine(ranges: readonly CodeRange[], data: DataSegment): Routine {
  const entries: number[] = [];
  for (const { end, stackBytes, line } of ranges) {
    const text = line === null ? null : data.text(line);
    entries.push(end, stackBytes, Number(text?.[0].value ?? 0), Number(text?.[1].value ?? 0));
  }
  // The last entry has a successor, which matches no address.
  const table = data.halfWords(entries.concat(0));
  const field = (name: keyof typeof FIELDS): Memory => memory(4, rdx, FIELDS[name], name);

  const code = new Routine(RUNTIME.trace);
  const [frame, returnAddress, linesLeft] = [r8, sized(r9, 4), sized(r10, 4)];
  const [next, search, done] = [code.label('next'), code.label('search'), code.label('done')];
  code.emit('mov', frame, rsp);
  code.emit('mov', eax, immediate(0));
  code.emit('mov', linesLeft, immediate(TRACE_LINES));

  code.place(next);
  code.emit('mov', returnAddress, memory(4, frame));
  code.emit('cmp', returnAddress, immediate(ranges.at(-1)?.end ?? 0, 'the end of the functions'));
  code.emit('ja', done);
  code.emit('mov', edx, immediate(table, 'the table of calls'));
  code.emit('sub', edx, immediate(ENTRY_BYTES));
  code.place(search);
  code.emit('add', edx, immediate(ENTRY_BYTES));
  code.emit('cmp', returnAddress, field('end'));
  code.emit('ja', search);
  code.emit('mov', ecx, field('stackBytes'));
  code.emit('lea', frame, indexed(8, frame, rcx, 8));
  code.emit('jne', next);

  const copied = code.label('copied');
  const line = code.place(code.label('line'));
  code.emit('mov', ecx, field('lineBytes'));
  code.emit('add', rax, rcx);
  code.emit('test', rdi, rdi);
  code.emit('je', copied);
  code.emit('mov', esi, field('line'));
  code.emit('rep movsb');
  code.place(copied);
  code.emit('sub', linesLeft, immediate(1));
  code.emit('je', done);
  code.emit('add', edx, immediate(ENTRY_BYTES));
  code.emit('cmp', returnAddress, field('end'));
  code.emit('je', line);
  code.emit('jmp', next);
  code.place(done);
  code.emit('ret');
  return code;
}
