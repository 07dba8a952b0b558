import type { Auth } from './auth/auth';
import type { Library } from './cards/library';
import type { ComputePool } from './compute/pool';
import type { Database } from './db/database';
import type { PlaygroundPool } from './playground/pool';

/** What a process holds one of. */
export interface Services {
  readonly db: Database;
  readonly auth: Auth;
  readonly compute: Pick<ComputePool, 'run' | 'runInBackground'>;
  readonly playground: Pick<PlaygroundPool, 'run'>;
  readonly library: Library;
  readonly now: () => Date;
}

/**
 * `specimen serve` opens the services, and Next's routes use them. The two are bundled apart and
 * share no module, so they meet on the global object.
 */
const shared = globalThis as { specimenServices?: Services };

export function provideServices(services: Services): void {
  shared.specimenServices = services;
}

export function currentServices(): Services {
  if (shared.specimenServices) return shared.specimenServices;
  throw new Error('Start Specimen with `npm start` or `specimen serve`, not with `next`.');
}
