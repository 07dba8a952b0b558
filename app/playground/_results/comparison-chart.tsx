import { scaleBand } from '@visx/scale';
import type { ReactNode } from 'react';
import { ACROSS, countAxis, Plot } from '@/app/progress/_chart/plot';
import type { Timing } from '@/server/playground/schemas';
import { unitFor, wordsFor, type Measure } from './measures';
import type { Row } from './requests';

const STEPS = 4;

function asTiming(value: number | Timing): Timing {
  if (typeof value !== 'number') return value;
  return { median: value, lowerQuartile: value, upperQuartile: value, runs: 1 };
}

function whisker(x: number, low: number, high: number): string {
  return `M${x - 2} ${low}h4M${x} ${low}V${high}M${x - 2} ${high}h4`;
}

/** A bar for each strategy that has the measure. The table beside it has the same figures. */
export function ComparisonChart(props: { rows: readonly Row[]; measure: Measure }): ReactNode {
  const { rows, measure } = props;
  const bars = rows.flatMap(({ strategy, trial: { data } }) => {
    const value = (data?.status === 'built' ? measure.of(data) : null) ?? null;
    if (value === null) return [];
    return { strategy, ...asTiming(value), words: `${strategy} ${wordsFor(value).figure}` };
  });
  if (bars.length === 0) {
    return <p className="grid h-54 place-items-center text-sm text-muted">No figures to chart.</p>;
  }

  const greatest = Math.max(...bars.map(({ upperQuartile }) => upperQuartile));
  const unit = measure.isTime ? unitFor(greatest / STEPS) : null;
  const perTick = unit?.nanoseconds ?? 1;
  const axis = countAxis([greatest / perTick], STEPS);
  const y = (value: number): number => axis.y(value / perTick);
  const x = scaleBand({
    domain: rows.map(({ strategy }) => strategy),
    range: ACROSS,
    paddingInner: 0.3,
    paddingOuter: 0.1,
  });
  const middleOf = (strategy: Row['strategy']): number => (x(strategy) ?? 0) + x.bandwidth() / 2;

  return (
    <div className="-mr-3 pt-1 max-sm:-ml-1 max-sm:tracking-tight">
      <p aria-hidden className="min-h-5 w-8 text-right text-xs text-muted">
        {unit?.symbol}
      </p>
      <Plot
        label={`${measure.name}: ${bars.map(({ words }) => words).join(', ')}`}
        className="h-40"
        left={axis.ticks}
        below={rows.map(({ strategy }) => ({ at: middleOf(strategy), label: strategy }))}
      >
        {bars.map(({ strategy, median, lowerQuartile, upperQuartile, runs, words }) => (
          <g key={strategy}>
            <title>{words}</title>
            <rect
              x={x(strategy)}
              y={y(median)}
              width={x.bandwidth()}
              height={y(0) - y(median)}
              className="fill-accent-soft stroke-accent stroke-[1.5]"
            />
            {runs > 1 && (
              <path
                d={whisker(middleOf(strategy), y(lowerQuartile), y(upperQuartile))}
                className="stroke-ink stroke-[1.5]"
              />
            )}
          </g>
        ))}
      </Plot>
    </div>
  );
}
