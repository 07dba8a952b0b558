/** The load benchmark's tables. Each figure stands beside its target. */
import type { Part } from './part';
import type { Step } from './recorder';
import type { Cost } from './save-cost';
import { TARGETS } from './scale';

const OTHER_STEPS: readonly Step[] = [
  'first question',
  'refusal',
  'compilation',
  'sign-in',
  'hand-in',
];
const ERRORS_SHOWN = 5;

export function holds({ recorder, usage }: Part): boolean {
  return (
    recorder.errors.length === 0 &&
    recorder.within('save', 0.95) <= TARGETS.saveMs &&
    usage.peakMb < TARGETS.memoryMb
  );
}

function timesOf({ recorder }: Part, step: Step): string {
  return [0.5, 0.95].map((fraction) => recorder.within(step, fraction)).join(', ');
}

function printTable(parts: readonly Part[], columnsOf: (part: Part) => object): void {
  const rows = parts.map((part): [string, object] => {
    const { seconds, peakMb, serverPercent, driverPercent } = part.usage;
    const cores = `${serverPercent}, ${driverPercent}`;
    const errors = part.recorder.errors.length;
    return [
      part.name,
      { s: seconds, errors, MB: peakMb, 'server, driver %': cores, ...columnsOf(part) },
    ];
  });
  console.table(Object.fromEntries(rows));
  const errors = new Set(parts.flatMap(({ recorder }) => recorder.errors));
  for (const error of [...errors].slice(0, ERRORS_SHOWN)) console.log(`Error in ${error}`);
}

export function printRush(size: number, parts: readonly Part[]): void {
  console.log(
    `\n${size} start in the same second. The target is 95% within ${TARGETS.firstQuestionMs} ms.`,
  );
  printTable(parts, (part) => ({
    'first question, ms': timesOf(part, 'first question'),
    met:
      part.recorder.errors.length === 0 &&
      part.recorder.within('first question', 0.95) <= TARGETS.firstQuestionMs,
  }));
}

export function printSitting(size: number, parts: readonly Part[]): void {
  const targets = `no errors, 95% of saves within ${TARGETS.saveMs} ms, and under ${TARGETS.memoryMb} MB`;
  console.log(`\n${size} sit an exam. The targets are ${targets}.`);
  printTable(parts, (part) => ({
    saves: part.recorder.count('save'),
    'save, ms': timesOf(part, 'save'),
    met: holds(part),
  }));
  for (const part of parts) {
    for (const step of OTHER_STEPS.filter((each) => part.recorder.count(each) > 0)) {
      console.log(
        `${part.name}: ${part.recorder.count(step)} x ${step}, ${timesOf(part, step)} ms`,
      );
    }
  }
}

export function printSaveCost({ save, bare }: Record<'save' | 'bare', Cost>): void {
  console.log(
    `\nA save, and a bare call with one write. The target is at most ${TARGETS.saveCost} times.`,
  );
  const row = (measure: keyof Cost): object => ({
    save: save[measure].toFixed(2),
    bare: bare[measure].toFixed(2),
    times: (save[measure] / bare[measure]).toFixed(2),
  });
  console.table({ 'elapsed, ms': row('elapsedMs'), 'processor, ms': row('processorMs') });
}
