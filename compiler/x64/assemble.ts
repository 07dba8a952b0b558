/**
 * Encodes one routine and fills in its jumps. Its calls, and the addresses of its data and of
 * symbols, are listed for the linker.
 *
 * A jump within a routine has a short form, which reaches 127 bytes. It gets that form if it would
 * reach even with every jump at its longest. That misses a few, but needs no second round.
 */
import { at } from '../support';
import { ByteWriter } from './bytes';
import type { DataSegment } from './data';
import { encode } from './encode';
import {
  CONDITION_CODES,
  fitsInt8,
  isLinked,
  type Callee,
  type Immediate,
  type Label,
  type Linked,
  type Memory,
  type Mnemonic,
  type Note,
  type Routine,
} from './machine';

export interface ObjectCode {
  readonly bytes: Uint8Array;
  readonly links: readonly Link[];
  /** Where the code holds the four bytes of an address in `data`. */
  readonly references: readonly { readonly position: number; readonly offset: number }[];
  readonly data: Uint8Array;
  readonly stackBytes: number;
  /** From the target of each backward branch to the end of that branch. */
  readonly loops: readonly Extent[];
  /** Each line that a call has in a trace. The call is known by the offset of its end. */
  readonly tracedCalls: readonly { readonly end: number; readonly line: string }[];
}

export interface Extent {
  readonly start: number;
  readonly end: number;
}

/** Four bytes that are to hold the address of `target` plus `offset`, or the way there. */
export interface Link {
  readonly position: number;
  readonly target: Linked;
  readonly offset: number;
  readonly isRelative: boolean;
}

/** The opcodes that precede a displacement of four bytes, and of one. */
interface TransferForms {
  readonly long: readonly number[];
  readonly short: number | null;
}

const TRANSFERS = new Map<string, TransferForms>([
  ['call', { long: [0xe8], short: null }],
  ['jmp', { long: [0xe9], short: 0xeb }],
  ...Object.entries(CONDITION_CODES).map(([condition, code]): [string, TransferForms] => [
    `j${condition}`,
    { long: [0x0f, 0x80 + code], short: 0x70 + code },
  ]),
]);

const SHORT_JUMP_BYTES = 2;

/** A point in a routine: after so many bytes of other instructions, and so many transfers. */
interface Point {
  readonly plainBytes: number;
  readonly transfers: number;
}

interface Transfer extends Point {
  readonly forms: TransferForms;
  readonly target: Label | Callee;
  isShort: boolean;
}

/** An address in the routine's data, or with a target in that. */
interface Reference extends Point {
  readonly target: Linked | null;
  readonly offset: number;
}

interface Draft {
  /** The routine without its transfers. */
  readonly plain: ByteWriter;
  readonly transfers: Transfer[];
  readonly labels: (Point | null)[];
  readonly references: Reference[];
  readonly tracedCalls: (Point & { readonly line: string })[];
}

/** Serves every routine in turn. */
const scratch = new ByteWriter();

export function assemble(routine: Routine, segment: DataSegment): ObjectCode {
  const { plain, transfers, labels, references, tracedCalls } = encodePlain(routine, segment);
  const distance = (from: Transfer, to: Label, bytesBefore: readonly number[]): number => {
    const target = labels[to.id];
    if (!target) throw new Error(`${routine.callee.name} jumps to a label that it lacks`);
    const end = from.plainBytes + at(bytesBefore, from.transfers + 1);
    return target.plainBytes + at(bytesBefore, target.transfers) - end;
  };

  const longest = runningSizes(transfers);
  for (const transfer of transfers) {
    const { target, forms } = transfer;
    if (target.kind !== 'label' || forms.short === null) continue;
    transfer.isShort = fitsInt8(distance(transfer, target, longest));
  }

  const actual = runningSizes(transfers);
  const out = new ByteWriter(plain.length + at(actual, transfers.length));
  const links: Link[] = [];
  const loops: Extent[] = [];
  let copied = 0;
  for (const transfer of transfers) {
    const { target, forms, isShort, plainBytes } = transfer;
    out.appendRange(plain, copied, plainBytes);
    copied = plainBytes;
    const displacement = target.kind === 'label' ? distance(transfer, target, actual) : 0;
    if (isShort && forms.short !== null) {
      out.u8(forms.short);
      out.u8(displacement);
    } else {
      for (const byte of forms.long) out.u8(byte);
      out.u32(displacement);
    }
    if (displacement < 0 && forms !== formsOf('jmp')) {
      loops.push({ start: out.length + displacement, end: out.length });
    }
    if (target.kind === 'callee') {
      links.push({ position: out.length - 4, target, offset: 0, isRelative: true });
    }
  }
  out.appendRange(plain, copied, plain.length);

  const positionOf = (point: Point): number => point.plainBytes + at(actual, point.transfers);
  const inData: ObjectCode['references'][number][] = [];
  for (const reference of references) {
    const { target, offset } = reference;
    const position = positionOf(reference);
    if (target) links.push({ position, target, offset, isRelative: false });
    else inData.push({ position, offset });
  }
  return {
    bytes: out.bytes(),
    links,
    loops,
    references: inData,
    data: segment.bytes(),
    stackBytes: routine.stackBytes,
    tracedCalls: tracedCalls.map((call) => ({ end: positionOf(call), line: call.line })),
  };
}

function encodePlain(routine: Routine, segment: DataSegment): Draft {
  const plain = scratch;
  plain.length = 0;
  const transfers: Transfer[] = [];
  const references: Reference[] = [];
  const tracedCalls: Draft['tracedCalls'] = [];
  const labels = new Array<Point | null>(routine.labelCount).fill(null);
  for (const line of routine.lines) {
    if (line.kind === 'label') {
      labels[line.id] = { plainBytes: plain.length, transfers: transfers.length };
      continue;
    }
    const target = line.operands[0];
    if (target?.kind === 'label' || target?.kind === 'callee') {
      const forms = formsOf(line.mnemonic);
      transfers.push({
        plainBytes: plain.length,
        transfers: transfers.length,
        forms,
        target,
        isShort: false,
      });
    } else {
      const start = plain.length;
      encode(plain, line);
      for (const operand of line.operands) {
        if (operand.kind === 'immediate' || operand.kind === 'memory') refer(operand, start);
      }
    }
    if (line.traceLines) {
      const end = { plainBytes: plain.length, transfers: transfers.length };
      for (const text of line.traceLines) tracedCalls.push({ ...end, line: text });
    }
  }
  return { plain, transfers, labels, references, tracedCalls };

  /** A displacement comes before an immediate, and the two may be equal. */
  function refer(operand: Immediate | Memory, start: number): void {
    const isMemory = operand.kind === 'memory';
    const value = Number(isMemory ? operand.displacement : operand.value);
    const referent = referentOf(value, operand.note, segment);
    if (!referent) return;
    references.push({
      plainBytes: plain.findU32(value, isMemory ? start : plain.length - 4, isMemory ? 1 : -1),
      transfers: transfers.length,
      target: referent.target,
      offset: referent.offset,
    });
  }
}

/** An address has a note on what lies there. Without one, it may be just a number. */
function referentOf(
  value: number,
  note: Note | null,
  segment: DataSegment,
): Pick<Reference, 'target' | 'offset'> | null {
  if (isLinked(note)) {
    return { target: note, offset: note.kind === 'global' ? value - note.address : 0 };
  }
  if (!segment.spans(value)) return null;
  if (note) return { target: null, offset: value - segment.start };
  segment.isMovable = false;
  return null;
}

function formsOf(mnemonic: Mnemonic): TransferForms {
  const forms = TRANSFERS.get(mnemonic);
  if (!forms) throw new Error(`${mnemonic} cannot take a label`);
  return forms;
}

/** Element n is the size of the first n transfers. */
function runningSizes(transfers: readonly Transfer[]): number[] {
  const sizes = [0];
  let total = 0;
  for (const { isShort, forms } of transfers) {
    total += isShort ? SHORT_JUMP_BYTES : forms.long.length + 4;
    sizes.push(total);
  }
  return sizes;
}
