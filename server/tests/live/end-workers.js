// Loaded into a server with --import. No signal reaches one thread, so SIGUSR2 ends all its workers.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const workers = [];
  process.on('worker', (worker) => workers.push(worker));
  process.on('SIGUSR2', () => workers.splice(0).forEach((worker) => worker.terminate()));
}
