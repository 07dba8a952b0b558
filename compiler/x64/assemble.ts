/**
 * Lays routines end to end and fills in their jumps and calls.
 *
 * A jump within a routine has a short form, which reaches 127 bytes. It gets that form if it would
 * reach even with every jump at its longest. That misses a few, but needs no second round.
 */
import { at } from '../support';
import { ByteWriter } from './bytes';
import { encode } from './encode';
import {
  CONDITION_CODES,
  fitsInt8,
  type Callee,
  type Label,
  type Mnemonic,
  type Routine,
} from './machine';

export interface Placement {
  readonly offset: number;
  readonly size: number;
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

export class Assembler {
  private readonly out = new ByteWriter();
  /** The current routine, without its transfers. */
  private readonly plain = new ByteWriter();
  private readonly offsets = new Map<Callee, number>();
  /** Displacements to other routines, each known by the offset of its end. */
  private readonly unresolved: { readonly end: number; readonly callee: Callee }[] = [];

  add(routine: Routine): Placement {
    const { out, plain } = this;
    const { transfers, labels } = this.encodePlain(routine);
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
    const offset = out.length;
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
      if (target.kind === 'callee') this.unresolved.push({ end: out.length, callee: target });
    }
    out.appendRange(plain, copied, plain.length);
    this.offsets.set(routine.callee, offset);
    return { offset, size: out.length - offset };
  }

  offsetOf(callee: Callee): number {
    const offset = this.offsets.get(callee);
    if (offset === undefined) throw new Error(`${callee.name} is not defined`);
    return offset;
  }

  finish(): Uint8Array {
    for (const { end, callee } of this.unresolved) {
      this.out.overwriteU32(end - 4, this.offsetOf(callee) - end);
    }
    return this.out.bytes();
  }

  private encodePlain(routine: Routine): { transfers: Transfer[]; labels: (Point | null)[] } {
    const { plain } = this;
    const transfers: Transfer[] = [];
    const labels = new Array<Point | null>(routine.labelCount).fill(null);
    plain.length = 0;
    for (const line of routine.lines) {
      if (line.kind === 'label') {
        labels[line.id] = { plainBytes: plain.length, transfers: transfers.length };
        continue;
      }
      const target = line.operands[0];
      if (target?.kind !== 'label' && target?.kind !== 'callee') {
        encode(plain, line);
        continue;
      }
      transfers.push({
        plainBytes: plain.length,
        transfers: transfers.length,
        forms: formsOf(line.mnemonic),
        target,
        isShort: false,
      });
    }
    return { transfers, labels };
  }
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
