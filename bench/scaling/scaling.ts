/** What a program costs beside one of the same shape that is ten times as long. */
import type { Source } from '@specimen/compiler';
import { LANGUAGES, sourceOf } from '../../content';
import type { Language } from '../../content/presentation';
import { compiler, warmSpecimen } from '../compiling';
import { median } from '../statistics';
import { bytesAllocatedBy } from './allocation';
import { LONG_CSHARP } from './csharp';
import { LONG_HASKELL } from './haskell';
import { LONG_JAVA } from './java';
import { LONG_RUST } from './rust';
import { SHAPES, type LongPrograms, type Writer } from './shapes';

const TARGET = 12;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 5;

/** About 60 lines and 300. The second leaves less of the cost that every program has to hide behind. */
const PARTS = [6, 30];

const PROGRAMS: readonly (readonly [Language, LongPrograms])[] = [
  ['rust', LONG_RUST],
  ['java', LONG_JAVA],
  ['haskell', LONG_HASKELL],
  ['csharp', LONG_CSHARP],
];

/** A run of several, so that a short program pays for its share of the collector's work too. */
async function meanMs(source: Source, times: number): Promise<number> {
  const start = performance.now();
  for (let time = 0; time < times; time++) await warmSpecimen(source);
  return (performance.now() - start) / times;
}

function lineCount({ text }: Source): number {
  return text.split('\n').length - 1;
}

function megabytes(source: Source): number {
  return (
    bytesAllocatedBy(() => compiler.open(source, undefined, { optimise: false }).build()) / 2 ** 20
  );
}

async function compare(
  language: Language,
  write: Writer,
  parts: number,
): Promise<Record<string, string>> {
  const [short, long] = [sourceOf(language, write(parts)), sourceOf(language, write(10 * parts))];
  const [shortTimes, longTimes]: [number[], number[]] = [[], []];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    shortTimes.push(await meanMs(short, 5));
    longTimes.push(await meanMs(long, 1));
  }
  const warm = (times: readonly number[]): number => median(times.slice(WARM_UP_ROUNDS));
  const [shortMs, longMs] = [warm(shortTimes), warm(longTimes)];
  const [shortMb, longMb] = [megabytes(short), megabytes(long)];
  return {
    lines: `${lineCount(short)}, ${lineCount(long)}`,
    ms: `${shortMs.toFixed(1)}, ${longMs.toFixed(1)}`,
    'times as long': (longMs / shortMs).toFixed(1),
    'MB allocated': `${shortMb.toFixed(1)}, ${longMb.toFixed(1)}`,
    'times as much': (longMb / shortMb).toFixed(1),
  };
}

export async function measureScaling(): Promise<void> {
  console.log(
    '\nSource to native result, warm, for a program and one ten times as long.' +
      ` The target is at most ${TARGET} times the time and the memory.`,
  );
  const rows: Record<string, string>[] = [];
  for (const [language, programs] of PROGRAMS) {
    for (const shape of SHAPES) {
      for (const parts of PARTS) {
        const program = `${LANGUAGES[language].name}, ${shape}`;
        rows.push({ program, ...(await compare(language, programs[shape], parts)) });
      }
    }
  }
  console.table(rows);
}
