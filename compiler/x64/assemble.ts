/**
 * Encodes one routine and fills in its jumps. Its calls, and the addresses of its data, are listed
 * for the linker.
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
  type Callee,
  type Label,
  type MachineInstruction,
  type Mnemonic,
  type Routine,
} from './machine';

export interface ObjectCode {
  readonly bytes: Uint8Array;
  /** Displacements to other routines, each known by the offset of its end. */
  readonly calls: readonly { readonly end: number; readonly callee: Callee }[];
  /** Where the code holds the four bytes of an address in `data`. */
  readonly references: readonly { readonly position: number; readonly offset: number }[];
  readonly data: Uint8Array;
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

interface Reference extends Point {
  readonly offset: number;
}

interface Draft {
  /** The routine without its transfers. */
  readonly plain: ByteWriter;
  readonly transfers: Transfer[];
  readonly labels: (Point | null)[];
  readonly references: Reference[];
}

export function assemble(routine: Routine, segment: DataSegment): ObjectCode {
  const { plain, transfers, labels, references } = encodePlain(routine, segment);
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
  const out = new ByteWriter();
  const calls: ObjectCode['calls'][number][] = [];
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
    if (target.kind === 'callee') calls.push({ end: out.length, callee: target });
  }
  out.appendRange(plain, copied, plain.length);
  return {
    bytes: out.bytes(),
    calls,
    references: references.map(({ plainBytes, transfers: before, offset }) => ({
      position: plainBytes + at(actual, before),
      offset,
    })),
    data: segment.bytes(),
  };
}

function encodePlain(routine: Routine, segment: DataSegment): Draft {
  const plain = new ByteWriter();
  const transfers: Transfer[] = [];
  const references: Reference[] = [];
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
      continue;
    }
    encode(plain, line);
    const address = dataAddressIn(line, segment);
    if (address === null) continue;
    references.push({
      plainBytes: plain.lastIndexOfU32(address),
      transfers: transfers.length,
      offset: address - segment.start,
    });
  }
  return { plain, transfers, labels, references };
}

/** An address in the segment has a note on what lies there. Without one, it may be just a number. */
function dataAddressIn({ operands }: MachineInstruction, segment: DataSegment): number | null {
  for (const operand of operands) {
    if (operand.kind !== 'immediate' && operand.kind !== 'memory') continue;
    const value = Number(operand.kind === 'memory' ? operand.displacement : operand.value);
    if (!segment.spans(value)) continue;
    if (operand.note) return value;
    segment.isMovable = false;
  }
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
