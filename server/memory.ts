import { setFlagsFromString } from 'node:v8';

/**
 * On a machine with memory to spare, V8 lets a heap grow to four times what is live before it
 * collects. Under a large class that is hundreds of megabytes of garbage.
 */
export function collectGarbageSooner(): void {
  setFlagsFromString('--heap-growing-percent=50');
}
