import type {
  Counts,
  Measurement,
  Refusal,
  RunTime,
  StrategyName,
  Trial,
} from '@specimen/compiler';
import { counted } from '@/content/kit/prose';

interface Built extends Pick<Trial, 'strategy' | 'status' | 'bodies' | 'codeBytes' | 'compileMs'> {
  /** `null` for a library. */
  readonly run: Measurement | null;
}

export type Row = Built | (Refusal & { readonly strategy: StrategyName });

export interface Comparison {
  readonly home: StrategyName;
  readonly strategies: readonly Row[];
}

const NONE = '-';

type Measure = readonly [name: string, cell: (row: Built) => string];

function count(kind: keyof Counts): Measure[1] {
  return ({ run }) => String(run?.counts?.[kind] ?? NONE);
}

function timing(cell: (time: RunTime) => string): Measure[1] {
  return ({ run }) => (run?.time ? cell(run.time) : NONE);
}

const MEASURES: readonly Measure[] = [
  ['bodies', ({ bodies }): string => String(bodies.length)],
  ['code bytes', ({ codeBytes }): string => String(codeBytes.program)],
  ['  of the library', ({ codeBytes }): string => String(codeBytes.library)],
  ['boxes', count('boxes')],
  ['casts', count('casts')],
  ['dictionaries built', count('dictionaries')],
  ['indirect calls', count('indirectCalls')],
  ['compile time', ({ compileMs }): string => duration(compileMs * 1e6)],
  ['run time, median', timing(({ median }) => duration(median))],
  ['  lower quartile', timing(({ lowerQuartile }) => duration(lowerQuartile))],
  ['  upper quartile', timing(({ upperQuartile }) => duration(upperQuartile))],
  ['  runs', timing(({ runs }) => String(runs))],
];

export function comparisonReport({ strategies }: Comparison): string[] {
  const table = [
    ['', ...strategies.map(({ strategy }) => strategy)],
    ...MEASURES.map(([name, cell]) => [
      name,
      ...strategies.map((row) => (row.status === 'built' ? cell(row) : NONE)),
    ]),
  ];
  const notes = [...strategies.flatMap(notesOn), ...summaryOf(strategies)];
  return [...aligned(table), ...notes.flatMap((note) => ['', note])];
}

/** The first column goes to the left, and the rest to the right. */
function aligned(table: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...table.map((cells) => cells[column]?.length ?? 0));
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
  return table.map((cells) => cells.map(padded).join('  '));
}

/** To three figures. */
function duration(nanoseconds: number): string {
  const rounded = Number(nanoseconds.toPrecision(3));
  const units = ['ns', 'µs', 'ms', 's'];
  const power = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(1, rounded)) / 3));
  return `${(rounded / 1000 ** power).toPrecision(3)} ${units[power]}`;
}

function notesOn(row: Row): string[] {
  if (row.status === 'refused') return [`${row.strategy} refuses it:\n${row.problem.rendered}`];
  if (!row.run || row.run.outcome === 'finished') return [];
  return [`Under ${row.strategy} the run stops:\n${row.run.stderr.trimEnd()}`];
}

function summaryOf(rows: readonly Row[]): string[] {
  const built = rows.filter((row) => row.status === 'built');
  const runs = built.flatMap(({ run }) => run ?? []);
  const [first] = runs;
  if (!first) return built.length > 0 ? ['This is a library: it has no `main` to run.'] : [];

  const lines = counted(first.stdout.match(/[^\n]*\n|[^\n]+/g)?.length ?? 0, 'line');
  const isAlike = runs.every(({ stdout }) => stdout === first.stdout);
  const isInterpreted = runs.some(({ engine }) => engine === 'interpreter');
  return [
    isAlike ? `Every run prints the same ${lines}.` : 'The outputs differ: `--json` has each.',
    ...(isInterpreted ? ['The program was interpreted, so it has no run times.'] : []),
  ];
}
