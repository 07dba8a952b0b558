/**
 * Writes a static ELF64 executable. The kernel reads only the program headers; the sections and
 * the symbol table are for nm, objdump and gdb.
 */
import type { MachineSymbol } from '../api';
import { alignUp } from '../lir/values';
import { ByteWriter } from './bytes';
import { DATA_START, PAGE_BYTES, TEXT_START, WRITABLE_END, WRITABLE_START } from './layout';

export interface Image {
  readonly text: Uint8Array;
  readonly data: Uint8Array;
  readonly entry: number;
  readonly symbols: readonly MachineSymbol[];
}

const FILE_HEADER_BYTES = 64;
const PROGRAM_HEADER_BYTES = 56;
const SECTION_HEADER_BYTES = 64;
const SYMBOL_BYTES = 24;

const ET_EXEC = 2;
const EM_X86_64 = 62;
const PT = { LOAD: 1, GNU_STACK: 0x6474e551 };
const PF = { X: 1, W: 2, R: 4 };
const SHT = { NULL: 0, PROGBITS: 1, SYMTAB: 2, STRTAB: 3, NOBITS: 8 };
const SHF = { WRITE: 1, ALLOC: 2, EXECINSTR: 4 };
const GLOBAL_FUNCTION = 0x12;

const SECTION_NAMES = ['', '.text', '.rodata', '.bss', '.symtab', '.strtab', '.shstrtab'];

interface Section {
  readonly type: number;
  readonly flags: number;
  readonly address: number;
  readonly offset: number;
  readonly size: number;
}

/** The limit on an executable's size keeps `text` and `data` from running into what follows them. */
export function writeElf({ text, data, entry, symbols }: Image): Uint8Array {
  const symbolNames = stringTable(['', ...symbols.map((symbol) => symbol.name)]);
  const sectionNames = stringTable(SECTION_NAMES);

  const contents: { offset: number; bytes: Uint8Array }[] = [];
  let end = FILE_HEADER_BYTES;
  const place = (type: number, bytes: Uint8Array, flags = 0, address = 0): Section => {
    const offset = alignUp(end, flags & SHF.ALLOC ? PAGE_BYTES : 8);
    contents.push({ offset, bytes });
    end = offset + bytes.length;
    return { type, flags, address, offset, size: bytes.length };
  };
  const loaded: Section[] = [
    place(SHT.PROGBITS, text, SHF.ALLOC | SHF.EXECINSTR, TEXT_START),
    place(SHT.PROGBITS, data, SHF.ALLOC, DATA_START),
    {
      type: SHT.NOBITS,
      flags: SHF.ALLOC | SHF.WRITE,
      address: WRITABLE_START,
      offset: 0,
      size: WRITABLE_END - WRITABLE_START,
    },
  ];
  const sections = [
    NO_SECTION,
    ...loaded,
    place(SHT.SYMTAB, symbolTable(symbols, symbolNames.offsets)),
    place(SHT.STRTAB, symbolNames.bytes),
    place(SHT.STRTAB, sectionNames.bytes),
  ];
  const sectionHeaders = alignUp(end, 8);

  const out = new ByteWriter(sectionHeaders + SECTION_HEADER_BYTES * sections.length);
  fileHeader(out, entry, loaded.length + 1, sectionHeaders);
  for (const section of loaded) programHeader(out, PT.LOAD, section);
  // Without this header, an old kernel makes all readable memory executable.
  programHeader(out, PT.GNU_STACK, { ...NO_SECTION, flags: SHF.WRITE });
  for (const { offset, bytes } of contents) {
    out.padTo(offset);
    out.append(bytes);
  }
  out.padTo(sectionHeaders);
  sections.forEach((section, index) => {
    sectionHeader(out, sectionNames.offsets[index] ?? 0, section);
  });
  return out.bytes();
}

const NO_SECTION: Section = { type: SHT.NULL, flags: 0, address: 0, offset: 0, size: 0 };

function fileHeader(out: ByteWriter, entry: number, segments: number, sectionsAt: number): void {
  out.append([0x7f, 0x45, 0x4c, 0x46]); // "\x7fELF"
  out.append([2, 1, 1]); // 64-bit, little-endian, version 1
  out.padTo(16);
  out.u16(ET_EXEC);
  out.u16(EM_X86_64);
  out.u32(1); // version
  out.u64(entry);
  out.u64(FILE_HEADER_BYTES); // where the program headers start
  out.u64(sectionsAt);
  out.u32(0); // flags
  out.u16(FILE_HEADER_BYTES);
  out.u16(PROGRAM_HEADER_BYTES);
  out.u16(segments);
  out.u16(SECTION_HEADER_BYTES);
  out.u16(SECTION_NAMES.length);
  out.u16(SECTION_NAMES.indexOf('.shstrtab'));
}

function programHeader(out: ByteWriter, type: number, section: Section): void {
  const { flags, address, offset, size } = section;
  out.u32(type);
  out.u32(PF.R | (flags & SHF.WRITE ? PF.W : 0) | (flags & SHF.EXECINSTR ? PF.X : 0));
  out.u64(offset);
  out.u64(address); // virtual
  out.u64(address); // physical
  out.u64(section.type === SHT.NOBITS ? 0 : size); // in the file
  out.u64(size); // in memory
  out.u64(PAGE_BYTES);
}

function sectionHeader(out: ByteWriter, name: number, section: Section): void {
  const holdsSymbols = section.type === SHT.SYMTAB;
  out.u32(name);
  out.u32(section.type);
  out.u64(section.flags);
  out.u64(section.address);
  out.u64(section.offset);
  out.u64(section.size);
  out.u32(holdsSymbols ? SECTION_NAMES.indexOf('.strtab') : 0);
  out.u32(holdsSymbols ? 1 : 0); // the first global symbol
  out.u64(section.type === SHT.NULL ? 0 : 8); // alignment
  out.u64(holdsSymbols ? SYMBOL_BYTES : 0);
}

function symbolTable(symbols: readonly MachineSymbol[], names: readonly number[]): Uint8Array {
  const out = new ByteWriter(SYMBOL_BYTES * (symbols.length + 1));
  out.padTo(SYMBOL_BYTES);
  symbols.forEach(({ address, size }, index) => {
    out.u32(names[index + 1] ?? 0);
    out.u8(GLOBAL_FUNCTION);
    out.u8(0); // default visibility
    out.u16(SECTION_NAMES.indexOf('.text'));
    out.u64(address);
    out.u64(size);
  });
  return out.bytes();
}

function stringTable(strings: readonly string[]): { bytes: Uint8Array; offsets: number[] } {
  const terminated = strings.map((text) => `${text.replaceAll('\0', '\\0')}\0`);
  const bytes = new TextEncoder().encode(terminated.join(''));
  let next = 0;
  const offsets = strings.map(() => {
    const offset = next;
    next = bytes.indexOf(0, offset) + 1;
    return offset;
  });
  return { bytes, offsets };
}
