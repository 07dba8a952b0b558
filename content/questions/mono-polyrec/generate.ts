import type { Probe } from '../../evidence';
import type { Random } from '../../kit/random';
import { lineOf } from '../../kit/source';
import { THEMES } from '../../kit/themes';
import type { Level } from '../../presentation';
import type { Draft } from '../../question-type';
import { dispatch } from './dispatch';
import type { Plan, Subject } from './model';
import { ring, type RingShape } from './ring';

const GROWING_SHARE = 0.5;

const SHAPES: Readonly<Record<Level, readonly (RingShape | 'dispatch')[]>> = {
  1: [
    { length: 1, lanes: 1, decoys: 0.7 },
    { length: 2, lanes: 1, decoys: 0.3 },
    { length: 2, lanes: 1, decoys: 0.3 },
    { length: 3, lanes: 1, decoys: 0.1 },
    { length: 1, lanes: 2, decoys: 0.3 },
  ],
  2: [
    { length: 2, lanes: 2, decoys: 0.55 },
    { length: 3, lanes: 2, decoys: 0.45 },
  ],
  3: [
    { length: 2, lanes: 3, decoys: 0.5 },
    { length: 3, lanes: 3, decoys: 0.4 },
    { length: 4, lanes: 2, decoys: 0.3 },
    'dispatch',
    'dispatch',
    'dispatch',
    'dispatch',
  ],
};

export function generate(random: Random, level: Level): Draft<Subject, Plan> {
  const theme = random.pick(THEMES);
  const shape = random.pick(SHAPES[level]);
  const grows = random.chance(GROWING_SHARE);
  const { source, functions, unreached } =
    shape === 'dispatch' ? dispatch(random, theme, grows) : ring(random, theme, shape, grows);
  return {
    source,
    subject: { functions },
    plan: { counter: theme.counter, unreached },
    targets: ['stops-so-builds', 'any-growth-diverges'],
    probes: probesOf(source, theme.wrappers),
  };
}

/** For each call outside `main` that wraps a type, the program with that call wrapping nothing. */
function probesOf(source: string, wrappers: readonly string[]): Probe[] {
  const innermost = new RegExp(`\\b(?:${wrappers.join('|')})[(<]([\\w.]+)[)>]`);
  const lines = source.split('\n');
  return lines.slice(0, lineOf(source, 'fn main()')).flatMap((text, index) => {
    if (!text.startsWith(' ') || !innermost.test(text)) return [];
    let bare = text;
    while (innermost.test(bare)) bare = bare.replace(innermost, '$1');
    return [{ line: index + 1, source: lines.with(index, bare).join('\n') }];
  });
}
