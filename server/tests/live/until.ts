import { vi } from 'vitest';

/** Resolves to the condition's first truthy value. The limit is only for one that never comes. */
export function until<Value>(condition: () => Value | Promise<Value>) {
  return vi.waitUntil(condition, { interval: 5, timeout: 90_000 });
}
