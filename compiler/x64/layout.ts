/**
 * The address space of an executable. Everything is at a fixed address below 2 GB, so any address
 * fits in an instruction and nothing needs relocating. Neither `mmap` nor `brk` is allowed, so the
 * size of the one writable segment caps the memory.
 */
import { LIMITS } from '../limits';
import { VARIABLES_BYTES } from '../lir/globals';

export const PAGE_BYTES = 0x1000;

export const TEXT_START = 0x0040_1000;
export const DATA_START = 0x1000_0000;

/** The areas of the writable segment follow, from the top down. */
export const HEAP_START = 0x3000_0000;
export const WRITABLE_END = HEAP_START + LIMITS.heapBytes;

export const STACK_TOP = HEAP_START;
/** The page below the limit is for what goes unchecked: small leaf functions and the runtime. */
export const STACK_LIMIT = STACK_TOP - LIMITS.stackBytes;
export const UNCHECKED_FRAME_BYTES = PAGE_BYTES / 2;

export const SIGNAL_STACK_BYTES = 0x1_0000;
export const SIGNAL_STACK = STACK_LIMIT - PAGE_BYTES - SIGNAL_STACK_BYTES;

export const VARIABLES_START = SIGNAL_STACK - VARIABLES_BYTES;

export const OUTPUT_BUFFER_BYTES = 0x8000;
export const OUTPUT_BUFFER = VARIABLES_START - OUTPUT_BUFFER_BYTES;

/** Has room for the clock's readings and 1,408 runs. */
export const TIMING_LOG = OUTPUT_BUFFER - 3 * PAGE_BYTES;

/** One page holds the runtime's own variables, and in its second half the counters. */
export const WRITABLE_START = TIMING_LOG - PAGE_BYTES;
export const COUNTERS_START = WRITABLE_START + PAGE_BYTES / 2;
