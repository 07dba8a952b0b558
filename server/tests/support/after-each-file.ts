/** Test files share a process and its modules. Vitest runs this one anew before each of them. */
import { afterAll, vi } from 'vitest';
import { cleanUp } from './scratch';

afterAll(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await cleanUp();
});
