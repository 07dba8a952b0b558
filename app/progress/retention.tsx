import { scaleBand, scaleLinear } from '@visx/scale';
import { Line, LinePath } from '@visx/shape';
import type { ReactNode } from 'react';
import type { Period, Retention } from '@/server/progress/retention';
import { counted } from '../_lib/format';
import { DataTable } from './_chart/data-table';
import { Legend, LegendEntry, Panel } from './_chart/panel';
import { ACROSS, countAxis, Plot, UPWARDS } from './_chart/plot';
import { longDate, percent, shortDate } from './words';

const TITLE = 'Retention';
const MEASURED = 'stroke-accent stroke-2';
const DESIRED = 'stroke-ink [stroke-dasharray:4_3]';
const VOLUME = 'fill-edge';
const MOST_DATES = 4;
/** With fewer reviews than this, chance moves the figure by ten points. */
const FEW_REVIEWS = 30;

const shareOf = ({ recalled, tested }: Period): number => recalled / tested;

function summaryOf({ lastMonth, desired }: Retention): string {
  if (lastMonth.tested === 0) return 'No card has come back for review in the last 30 days.';
  const caution = lastMonth.tested < FEW_REVIEWS ? ', though that is too few to judge by' : '';
  return `In the last 30 days you recalled ${percent(shareOf(lastMonth))} of ${counted(lastMonth.tested, 'review')}, against the ${percent(desired)} that you aim for${caution}.`;
}

function RetentionChart({ retention: { desired, weeks } }: { retention: Retention }): ReactNode {
  const measured = weeks.filter(({ tested }) => tested > 0);
  const x = scaleBand({ domain: weeks.map(({ to }) => to), range: ACROSS, padding: 0.3 });
  const middle = ({ to }: Period): number => (x(to) ?? 0) + x.bandwidth() / 2;
  const lowest = Math.min(desired - 0.1, ...measured.map(shareOf));
  const y = scaleLinear({ domain: [lowest, 1], range: UPWARDS }).nice(4);
  const volume = countAxis(
    weeks.map(({ tested }) => tested),
    1,
  );
  const stride = Math.ceil(weeks.length / MOST_DATES);
  const describe = (week: Period): string =>
    `Week to ${shortDate(week.to)}: ${week.recalled} of ${week.tested} recalled`;

  return (
    <div className="space-y-4">
      <Plot
        label="A line of the share of reviews recalled in each week, against the desired retention"
        className="h-38"
        left={y.ticks(4).map((share) => ({ at: y(share), label: percent(share) }))}
      >
        <Line from={{ x: 0, y: y(desired) }} to={{ x: 100, y: y(desired) }} className={DESIRED} />
        <LinePath
          data={weeks}
          defined={({ tested }) => tested > 0}
          x={middle}
          y={(week) => y(shareOf(week))}
          className={MEASURED}
        />
        {measured.map((week) => (
          // A circle would be stretched with the plot. The cap of a line is not.
          <path
            key={week.to}
            d={`M${middle(week)} ${y(shareOf(week))}h0`}
            strokeLinecap="round"
            className="stroke-accent stroke-6"
          >
            <title>{describe(week)}</title>
          </path>
        ))}
      </Plot>
      <Plot
        label="Bars of the number of reviews behind each week’s figure"
        className="h-12"
        left={volume.ticks}
        below={weeks
          .filter((_, index) => (weeks.length - 1 - index) % stride === 0)
          .map((week) => ({ at: middle(week), label: shortDate(week.to) }))}
      >
        {measured.map((week) => (
          <rect
            key={week.to}
            x={x(week.to)}
            y={volume.y(week.tested)}
            width={x.bandwidth()}
            height={volume.y(0) - volume.y(week.tested)}
            className={VOLUME}
          >
            <title>{describe(week)}</title>
          </rect>
        ))}
      </Plot>
    </div>
  );
}

export function RetentionPanel({ retention }: { retention: Retention }): ReactNode {
  const measured = retention.weeks.filter(({ tested }) => tested > 0);
  if (measured.length === 0) {
    const summary = 'Once cards come back on a later day, this shows how many of them you recall.';
    return <Panel title={TITLE} summary={summary} />;
  }
  const key = { from: { x: 0, y: 6 }, to: { x: 12, y: 6 } };
  return (
    <Panel title={TITLE} summary={summaryOf(retention)}>
      <RetentionChart retention={retention} />
      <Legend>
        <LegendEntry label="Recalled, by week">
          <Line {...key} className={MEASURED} />
        </LegendEntry>
        <LegendEntry label="Desired">
          <Line {...key} className={DESIRED} />
        </LegendEntry>
        <LegendEntry label="Reviews">
          <rect width={12} height={12} className={VOLUME} />
        </LegendEntry>
      </Legend>
      <DataTable
        caption="Retention by week"
        columns={['Week to', 'Retention', 'Reviews']}
        rows={measured
          .toReversed()
          .map((week) => [longDate(week.to), percent(shareOf(week)), week.tested])}
      />
    </Panel>
  );
}
