import { setImmediate } from 'node:timers/promises';

/** Few enough for one statement's parameters, and for a transaction that nobody waits on long. */
const CHUNK_SIZE = 200;

/** Does a long job a chunk at a time, and lets other requests in between. */
export async function inChunks<Item>(
  items: readonly Item[],
  work: (chunk: Item[]) => Promise<unknown>,
): Promise<void> {
  for (let start = 0; start < items.length; start += CHUNK_SIZE) {
    if (start > 0) await setImmediate();
    await work(items.slice(start, start + CHUNK_SIZE));
  }
}
