export interface Timed<T> {
  readonly value: T;
  /** By the wall clock. */
  readonly ms: number;
}

export function timed<T>(job: () => T): Timed<T> {
  const start = performance.now();
  const value = job();
  return { value, ms: performance.now() - start };
}
