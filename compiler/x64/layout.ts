/**
 * The address space of an executable. Everything is at a fixed address below 2 GB, so any address
 * fits in an instruction and nothing needs relocating. Neither `mmap` nor `brk` is allowed, so the
 * size of the one writable segment caps the memory.
 */
import { LIMITS } from '../limits';

export const PAGE_BYTES = 0x1000;

export const TEXT_START = 0x0040_1000;
export const DATA_START = 0x1000_0000;

/** The writable segment: the runtime's variables, then each of the areas below. */
export const WRITABLE_START = 0x2000_0000;

export const OUTPUT_BUFFER = WRITABLE_START + 0x100;
export const OUTPUT_BUFFER_BYTES = 0x8000;

export const SIGNAL_STACK = WRITABLE_START + 0x1_0000;
export const SIGNAL_STACK_BYTES = 0x1_0000;

/** The page below the limit is for what goes unchecked: small leaf functions and the runtime. */
export const STACK_LIMIT = SIGNAL_STACK + SIGNAL_STACK_BYTES + PAGE_BYTES;
export const UNCHECKED_FRAME_BYTES = PAGE_BYTES / 2;
export const STACK_TOP = STACK_LIMIT + LIMITS.stackBytes;

export const HEAP_START = STACK_TOP;
export const WRITABLE_END = HEAP_START + LIMITS.heapBytes;
