import type { LiveServer } from '@/bench/live/server';

/** Throws if a whole line of its stderr is not JSON. */
export function logOf({ errors }: LiveServer): Record<string, unknown>[] {
  const lines = errors.split('\n').slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}
