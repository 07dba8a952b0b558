/** Holds an executable against what GNU binutils read in it. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { Executable, MachineSymbol } from '../../api';

/** Throws if the tool is missing or fails. */
export function inspect(executable: Executable, tool: string, ...options: string[]): string {
  const folder = mkdtempSync(join(tmpdir(), 'specimen-test-'));
  try {
    const path = join(folder, 'program');
    writeFileSync(path, executable.bytes);
    return execFileSync(tool, [...options, path], { encoding: 'utf8', maxBuffer: 2 ** 30 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

interface Decoded {
  readonly address: number;
  readonly text: string;
}

function disassemble(executable: Executable): Decoded[] {
  const listing = inspect(executable, 'objdump', '-dz', '-Mintel', '--no-show-raw-insn');
  return Array.from(listing.matchAll(/^ +([0-9a-f]+):\t(.*)$/gm), ([, address, text]) => ({
    address: parseInt(address, 16),
    text,
  }));
}

const SYNONYMS: Record<string, string> = {
  jc: 'jb',
  jnc: 'jae',
  setc: 'setb',
  setnc: 'setae',
  cmovc: 'cmovb',
  cmovnc: 'cmovae',
};
/** A call through a register is compared as any other instruction is. */
const TRANSFER = /^(j[a-z]+|call) +(?! |r(?:\d+|[a-d]x|[sd]i|[sb]p)(?: |$))(.*)$/;

function widthOf(operand: string): number {
  if (/^byteptr|^([a-d]l|[a-z]{2}l|r\d+b)$/.test(operand)) return 8;
  if (/^wordptr|^([a-d]x|[sd]i|[sb]p|r\d+w)$/.test(operand)) return 16;
  return /^dwordptr|^(e[a-z]{2}|r\d+d)$/.test(operand) ? 32 : 64;
}

/** Removes the differences of spelling: case, spaces, comments, and how numbers are written. */
function normalize(instruction: string): string {
  const text = instruction.replace(/ *#.*/, '').trim().toLowerCase();
  if (/^rep movs(b$| byte)/.test(text)) return 'rep movsb';
  if (/^rep stos(b$| byte)/.test(text)) return 'rep stosb';
  const [mnemonic, ...rest] = text.split(/ +/);
  const operands = rest
    .join('')
    .replace(/ds:(\w+)/, '[$1]')
    .split(',');
  const spelled = operands.map((operand) =>
    operand
      .replace(/\+0x0\]/, ']')
      .replace('*1', '')
      .replace(/(?<=^|[[+-])(0x[0-9a-f]+|\d+)\b/g, (digits) => String(BigInt(digits)))
      .replace(/^-?\d+$/, (value) => String(BigInt.asUintN(widthOf(operands[0]), BigInt(value)))),
  );
  return `${SYNONYMS[mnemonic] ?? mnemonic} ${spelled.join(',')}`;
}

/** Both sides name the target of a jump: by its symbol, or by its instruction's number. */
function ours(assembly: string): string[] {
  const labels = new Map<string, number>();
  const instructions: string[] = [];
  for (const line of assembly.split('\n').slice(0, -1)) {
    if (line.startsWith(' ')) instructions.push(line.trim());
    else labels.set(line.slice(0, -1), instructions.length);
  }
  return instructions.map((instruction) => {
    const [, mnemonic, target] = TRANSFER.exec(instruction) ?? [];
    return mnemonic
      ? `${normalize(mnemonic)}${labels.get(target) ?? target}`
      : normalize(instruction);
  });
}

function theirs(code: Decoded[], names: Map<number, string>, expected: string[]): string[] {
  const numbers = new Map(code.map(({ address }, index) => [address, index]));
  return code.map(({ text }, index) => {
    const [, mnemonic, target] = TRANSFER.exec(text) ?? [];
    if (!mnemonic) return normalize(text);
    const address = parseInt(target, 16);
    // The first instruction goes by both its number and the symbol's name.
    const spellings = [numbers.get(address), names.get(address)].map((to) => `${mnemonic} ${to}`);
    return spellings.find((spelling) => spelling === expected[index]) ?? text;
  });
}

/**
 * Expects nm to list exactly the executable's symbols, and objdump to decode each one's bytes to
 * the assembly that is shown for it.
 */
export function expectAgreementWithBinutils(executable: Executable): void {
  const table = inspect(executable, 'nm', '--no-sort', '--print-size', '--radix=d');
  const listed = Array.from(
    table.matchAll(/^(\d+) (\d+) T (.*)$/gm),
    ([, address, size, name]) => ({
      name,
      address: Number(address),
      size: Number(size),
    }),
  );
  const { symbols } = executable;
  expect(listed).toEqual(symbols.map(({ name, address, size }) => ({ name, address, size })));

  const decoded = disassemble(executable);
  const names = new Map(symbols.map(({ address, name }) => [address, name]));
  let next = 0;
  const codeOf = ({ address, size }: MachineSymbol) => {
    while (decoded[next].address < address) expect(decoded[next++].text).toBe('int3');
    const start = next;
    expect(decoded[start].address).toBe(address);
    while (next < decoded.length && decoded[next].address < address + size) next++;
    return decoded.slice(start, next);
  };
  for (const symbol of symbols) {
    const shown = ours(executable.assembly(symbol));
    expect(shown, symbol.name).toEqual(theirs(codeOf(symbol), names, shown));
  }
  expect(next).toBe(decoded.length);
}
