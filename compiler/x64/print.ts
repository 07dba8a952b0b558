/** Prints the machine IR in Intel syntax. */
import type { LinkedLine } from '../api-lab';
import { lineOf, type Source } from '../diagnostics/source';
import { at } from '../support';
import { quoteBytes } from '../lir/print';
import type {
  Gpr,
  Label,
  MachineInstruction,
  MachineOperand,
  Memory,
  Note,
  Routine,
} from './machine';

const MNEMONIC_COLUMNS = 8;
const NOTE_COLUMN = 44;
const NOTE_BYTES = 100;
const SIZE_NAMES = { 1: 'byte', 2: 'word', 4: 'dword', 8: 'qword', 16: 'xmmword' };
const FIRST_EIGHT = ['ax', 'cx', 'dx', 'bx', 'sp', 'bp', 'si', 'di'];

type LabelNames = ReadonlyMap<MachineOperand, string>;

export function printRoutine(routine: Routine): string {
  return linkedLinesOf(routine, null)
    .map(({ text }) => `${text}\n`)
    .join('');
}

export function linkedLinesOf({ lines }: Routine, source: Source | null): LinkedLine[] {
  const names = nameLabels(lines);
  return lines.flatMap((line): LinkedLine[] => {
    if (line.kind === 'label') {
      const name = names.get(line);
      return name === undefined ? [] : [{ text: `${name}:`, sourceLine: null }];
    }
    const sourceLine = line.span?.source === source ? lineOf(line.span) : null;
    return [{ text: printInstruction(line, names), sourceLine }];
  });
}

/** Numbers from the top down, and leaves out the labels that nothing jumps to. */
function nameLabels(lines: Routine['lines']): LabelNames {
  const targets = new Set(lines.flatMap((line) => (line.kind === 'label' ? [] : line.operands)));
  const used = lines.filter((line): line is Label => line.kind === 'label' && targets.has(line));
  let count = 0;
  return new Map(used.map((label) => [label, `.${label.name ?? `L${++count}`}`]));
}

function printInstruction(instruction: MachineInstruction, names: LabelNames): string {
  const { mnemonic, operands, description } = instruction;
  const printed = operands.map((operand) =>
    mnemonic === 'lea' && operand.kind === 'memory'
      ? printAddress(operand)
      : printOperand(operand, names),
  );
  const text = `    ${mnemonic.padEnd(MNEMONIC_COLUMNS - 1)} ${printed.join(', ')}`.trimEnd();
  const notes = operands.flatMap((operand) =>
    'note' in operand && operand.note !== null ? [printNote(operand.note)] : [],
  );
  if (description) notes.push(description);
  return notes.length === 0 ? text : `${text.padEnd(NOTE_COLUMN - 1)} # ${notes.join(', ')}`;
}

function printOperand(operand: MachineOperand, names: LabelNames): string {
  switch (operand.kind) {
    case 'gpr':
      return printGpr(operand);
    case 'xmm':
      return `xmm${operand.number}`;
    case 'memory':
      return `${SIZE_NAMES[operand.size]} ptr ${printAddress(operand)}`;
    case 'immediate':
      return printNumber(operand.value);
    case 'label':
      return names.get(operand) ?? '?';
    case 'callee':
      return operand.name;
  }
}

function printGpr({ number, size }: Gpr): string {
  if (number >= 8) return `r${number}${{ 1: 'b', 2: 'w', 4: 'd', 8: '' }[size]}`;
  const name = at(FIRST_EIGHT, number);
  return size === 1 ? `${name.replace('x', '')}l` : { 2: '', 4: 'e', 8: 'r' }[size] + name;
}

function printAddress({ base, index, displacement }: Memory): string {
  const terms = base ? [printGpr(base)] : [];
  if (index) terms.push(printGpr(index.register) + (index.scale > 1 ? `*${index.scale}` : ''));
  if (displacement !== 0 || terms.length === 0) terms.push(printNumber(displacement));
  return `[${terms.join(' + ').replace('+ -', '- ')}]`;
}

/** Large numbers are mostly addresses and masks, which read better in hexadecimal. */
function printNumber(value: number | bigint): string {
  if (value < 0) return `-${printNumber(-value)}`;
  return value < 2 ** 24 ? String(value) : `0x${value.toString(16)}`;
}

function printNote(note: Note): string {
  if (typeof note === 'string') return note;
  if (typeof note === 'object') return note.name;
  const bytes = note();
  return quoteBytes(bytes.subarray(0, NOTE_BYTES)) + (bytes.length > NOTE_BYTES ? '...' : '');
}
