// Speaks the pool's protocol. The "program" says how it should misbehave.
import { getPriority } from 'node:os';
import { parentPort, threadId } from 'node:worker_threads';

export default function work({ ticket, name, input }) {
  parentPort.postMessage(ticket);
  if (input.source === 'exit') process.exit(1);
  if (input.source === 'throw') throw new Error('a bug in the compiler');
  const hoard = [];
  while (input.source === 'hoard') hoard.push(new Array(100_000).fill(hoard.length));
  while (input.source === 'spin');
  // As a job of the playground's, it claims to have taken as long as its text says.
  if (name === 'check') return { result: getPriority(), milliseconds: Number(input.source) };
  return threadId;
}
