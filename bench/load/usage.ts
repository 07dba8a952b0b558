/** What a process uses together with its threads and its descendants, from Linux's /proc. */
import { readdirSync, readFileSync } from 'node:fs';

const SAMPLE_MS = 500;

/** A process or a thread may end while it is being read. */
function unlessGone<Value>(read: () => Value[]): Value[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function familyOf(pid: number): number[] {
  const processes = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name) => unlessGone(() => [readFileSync(`/proc/${name}/stat`, 'utf8')]))
    .map((stat) => ({ id: parseInt(stat), parent: Number(/^.*\) \S (\d+)/s.exec(stat)?.[1]) }));
  const family = [pid];
  for (const member of family) {
    family.push(...processes.filter(({ parent }) => parent === member).map(({ id }) => id));
  }
  return family;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** The sum of their resident sets, in which a shared page counts more than once. */
function residentMb(pid: number): number {
  const statuses = familyOf(pid).flatMap((each) =>
    unlessGone(() => [readFileSync(`/proc/${each}/status`, 'utf8')]),
  );
  return sum(statuses.map((status) => Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0))) / 1024;
}

/** Of the process's own threads. */
export function processorMs(pid: number): number {
  const nanoseconds = readdirSync(`/proc/${pid}/task`).flatMap((thread) =>
    unlessGone(() => [parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'))]),
  );
  return sum(nanoseconds) / 1e6;
}

export interface Usage {
  readonly seconds: number;
  readonly peakMb: number;
  /** Of one core. */
  readonly serverPercent: number;
  readonly driverPercent: number;
}

export async function usageDuring(pid: number, work: () => Promise<unknown>): Promise<Usage> {
  const [start, server, driver] = [performance.now(), processorMs(pid), processorMs(process.pid)];
  let peak = residentMb(pid);
  const sampling = setInterval(() => (peak = Math.max(peak, residentMb(pid))), SAMPLE_MS);
  await work().finally(() => clearInterval(sampling));
  const elapsed = performance.now() - start;
  return {
    seconds: Math.round(elapsed / 100) / 10,
    peakMb: Math.round(Math.max(peak, residentMb(pid))),
    serverPercent: Math.round((100 * (processorMs(pid) - server)) / elapsed),
    driverPercent: Math.round((100 * (processorMs(process.pid) - driver)) / elapsed),
  };
}
