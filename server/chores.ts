/** What a server does unasked. Each chore is safe to do on several servers at once. */
import { setTimeout as sleep } from 'node:timers/promises';
import { forgetOldGuesses } from './auth/guesses';
import { log } from './log';
import { closeExpiredPapers } from './papers/close';
import type { Services } from './services';
import { generateWaitingSets } from './sets/generate';

interface Chore {
  readonly name: string;
  readonly pauseSeconds: number;
  readonly run: (services: Services, stop: AbortSignal) => Promise<void>;
}

const CHORES: readonly Chore[] = [
  { name: 'generating variants', pauseSeconds: 1, run: generateWaitingSets },
  { name: 'closing papers', pauseSeconds: 1, run: closeExpiredPapers },
  { name: 'forgetting old guesses', pauseSeconds: 600, run: forgetOldGuesses },
];

/** Returns a function that stops them, and resolves once they have stopped. */
export function startChores(services: Services): () => Promise<void> {
  const stopping = new AbortController();
  const loops = CHORES.map((chore) => repeat(chore, services, stopping.signal));
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}

/** Of a run of failures, as while the database is down, only the start and the end are logged. */
async function repeat(chore: Chore, services: Services, signal: AbortSignal): Promise<void> {
  let failures = 0;
  while (!signal.aborted) {
    try {
      await chore.run(services, signal);
      if (failures > 0) log.warn({ chore: chore.name, failures }, 'A chore works again');
      failures = 0;
    } catch (error) {
      if (failures++ === 0) log.error({ chore: chore.name, err: error }, 'A chore is failing');
    }
    await sleep(chore.pauseSeconds * 1000, undefined, { signal }).catch(() => undefined);
  }
}
