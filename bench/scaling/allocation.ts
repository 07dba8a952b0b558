import { getHeapStatistics, GCProfiler } from 'node:v8';

/** The bytes that `work` allocates on V8's heap: what the heap gains, and all that is collected meanwhile. */
export function bytesAllocatedBy(work: () => unknown): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const gained = getHeapStatistics().used_heap_size - before;
  const collected = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) =>
        beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return collected.reduce((sum, bytes) => sum + bytes, gained);
}
