/**
 * A plot's marks are drawn in a square of side 100, which is stretched to fit. Its labels are HTML,
 * placed by the same numbers as percentages, so they keep their size on any screen with no script.
 */
import { scaleLinear } from '@visx/scale';
import { Line } from '@visx/shape';
import type { ReactNode } from 'react';
import { formatNumber } from '@/app/_lib/format';

export const ACROSS: [number, number] = [0, 100];
export const UPWARDS: [number, number] = [100, 0];

export interface Tick {
  readonly at: number;
  readonly label: string;
}

interface CountAxis {
  readonly y: (count: number) => number;
  readonly ticks: Tick[];
}

/** From 0 to a round number, in about so many whole steps. */
export function countAxis(counts: readonly number[], steps: number): CountAxis {
  const y = scaleLinear({ domain: [0, Math.max(steps, ...counts)], range: UPWARDS }).nice(steps);
  return { y, ticks: y.ticks(steps).map((tick) => ({ at: y(tick), label: formatNumber(tick) })) };
}

interface PlotProps {
  readonly label: string;
  /** Sets its height. */
  readonly className: string;
  readonly left: readonly Tick[];
  readonly below?: readonly Tick[];
  readonly children: ReactNode;
}

export function Plot({ label, className, left, below, children }: PlotProps): ReactNode {
  return (
    <div
      role="img"
      aria-label={label}
      className={`pt-2 pr-3 pl-10 text-xs whitespace-nowrap text-muted tabular-nums ${below ? 'pb-6' : ''}`}
    >
      <div className={`relative ${className}`}>
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          className="size-full overflow-visible **:[vector-effect:non-scaling-stroke]"
        >
          {left.map(({ at }) => (
            <Line key={at} from={{ x: 0, y: at }} to={{ x: 100, y: at }} className="stroke-line" />
          ))}
          {children}
        </svg>
        {left.map(({ at, label }) => (
          <span
            key={at}
            style={{ top: `${at}%` }}
            className="absolute right-full -translate-y-1/2 pr-2"
          >
            {label}
          </span>
        ))}
        {below?.map(({ at, label }) => (
          <span
            key={at}
            style={{ left: `${at}%` }}
            className="absolute top-full -translate-x-1/2 pt-1.5"
          >
            {label}
          </span>
        ))}
      </div>
    </div>
  );
}
