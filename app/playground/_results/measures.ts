/** The columns of the comparison. */
import { formatNumber } from '@/app/_lib/format';
import type { Built, Timing } from '@/server/playground/schemas';

export interface Measure {
  readonly name: string;
  readonly meaning: string;
  readonly isTime?: true;
  /** Nothing, if it could not be taken. */
  readonly of: (built: Built) => number | Timing | null | undefined;
  readonly detailOf?: (built: Built) => string;
}

const SPREAD = 'The median of several runs, with its quartiles.';

export const MEASURES: readonly Measure[] = [
  {
    name: 'Bodies',
    meaning: 'Pieces of machine code made from the functions that the program writes.',
    of: ({ bodyCount }) => bodyCount,
  },
  {
    name: 'Code bytes',
    meaning: 'The program’s machine code, with what it needs of its language’s library.',
    of: ({ codeBytes }) => codeBytes.program + codeBytes.library,
    detailOf: ({ codeBytes }) => `${formatNumber(codeBytes.program)} its own`,
  },
  {
    name: 'Boxes',
    meaning: 'Values that were copied to the heap, so that a pointer could stand for them.',
    of: ({ run }) => run?.counts?.boxes,
  },
  {
    name: 'Casts',
    meaning: 'Checks of a value’s class that the program’s own code executed.',
    of: ({ run }) => run?.counts?.casts,
  },
  {
    name: 'Dictionaries built',
    meaning: 'Dictionaries that the program’s own code put together as it ran.',
    of: ({ run }) => run?.counts?.dictionaries,
  },
  {
    name: 'Indirect calls',
    meaning: 'Calls that the program’s own code made through a dictionary or a table.',
    of: ({ run }) => run?.counts?.indirectCalls,
  },
  {
    name: 'Compile time',
    meaning: `From the text to the executable. ${SPREAD}`,
    isTime: true,
    of: ({ compileTime }) => compileTime,
  },
  {
    name: 'Run time',
    meaning: `Timed inside a build that has no counters. ${SPREAD}`,
    isTime: true,
    of: ({ runTime }) => runTime,
  },
];

export interface Unit {
  readonly symbol: string;
  readonly nanoseconds: number;
}

const NANOSECOND: Unit = { symbol: 'ns', nanoseconds: 1 };
const LARGER_UNITS: readonly Unit[] = [
  { symbol: 's', nanoseconds: 1e9 },
  { symbol: 'ms', nanoseconds: 1e6 },
  { symbol: 'µs', nanoseconds: 1e3 },
];

/** The largest unit of which the time has at least one. */
export function unitFor(nanoseconds: number): Unit {
  return LARGER_UNITS.find((unit) => nanoseconds >= unit.nanoseconds) ?? NANOSECOND;
}

const FIGURES = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** `12.5 µs`, and `12.4–12.9`. */
export function wordsFor(value: number | Timing): { figure: string; spread: string | null } {
  if (typeof value === 'number') return { figure: formatNumber(value), spread: null };
  const { median, lowerQuartile, upperQuartile, runs } = value;
  const unit = unitFor(median);
  const inUnit = (nanoseconds: number): string => FIGURES.format(nanoseconds / unit.nanoseconds);
  return {
    figure: `${inUnit(median)} ${unit.symbol}`,
    spread: runs > 1 ? `${inUnit(lowerQuartile)}–${inUnit(upperQuartile)}` : 'timed once',
  };
}
