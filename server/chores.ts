/** What a server does unasked. Each chore is safe to do on several servers at once. */
import { setTimeout as sleep } from 'node:timers/promises';
import { closeExpiredPapers } from './papers/close';
import type { Services } from './services';
import { generateWaitingSets } from './sets/generate';

const PAUSE_MS = 1000;

const CHORES: Record<string, (services: Services, stop: AbortSignal) => Promise<void>> = {
  'Generating variants': generateWaitingSets,
  'Closing papers': closeExpiredPapers,
};

/** Returns a function that stops them, and resolves once they have stopped. */
export function startChores(services: Services): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loops = Object.entries(CHORES).map(async ([name, chore]) => {
    while (!signal.aborted) {
      await chore(services, signal).catch((error: unknown) =>
        console.error(`${name} failed:`, error),
      );
      await sleep(PAUSE_MS, undefined, { signal }).catch(() => undefined);
    }
  });
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
