import { scaleBand } from '@visx/scale';
import type { ReactNode } from 'react';
import type { Forecast } from '@/server/progress/forecast';
import { counted, formatNumber } from '../_lib/format';
import { DataTable } from './_chart/data-table';
import { Legend, LegendEntry, Panel } from './_chart/panel';
import { ACROSS, countAxis, Plot } from './_chart/plot';
import { shortDate, sum } from './words';

const TITLE = 'Forecast';
const OVERDUE = 'fill-bad-soft stroke-bad';
/** The overdue cards stand apart, this many places before today. */
const GAP = 2;

export function ForecastPanel({ forecast: { overdue, days } }: { forecast: Forecast }): ReactNode {
  const due = days.map((day) => day.due);
  if (overdue + sum(due) === 0) {
    return <Panel title={TITLE} summary={`No card is due in the next ${days.length} days.`} />;
  }

  const bars = [
    ...(overdue > 0 ? [{ ahead: -GAP, name: 'Overdue', cards: overdue }] : []),
    ...days.map(({ date, due }, ahead) => ({
      ahead,
      name: ahead === 0 ? 'Today' : shortDate(date),
      cards: due,
    })),
  ];
  const first = overdue > 0 ? -GAP : 0;
  const places = Array.from({ length: days.length - first }, (_, index) => first + index);
  const x = scaleBand({ domain: places, range: ACROSS, padding: 0.25 });
  const { y, ticks } = countAxis([overdue, ...due], 4);
  const late = overdue > 0 ? `, with ${formatNumber(overdue)} more overdue` : '';
  return (
    <Panel
      title={TITLE}
      summary={`${counted(due[0] ?? 0, 'card')} due today, ${formatNumber(sum(due.slice(0, 7)))} within a week and ${formatNumber(sum(due))} within ${days.length} days${late}.`}
    >
      <Plot
        label={`Bars of the cards due on each of the next ${days.length} days`}
        className="h-56"
        left={ticks}
        below={bars
          .filter(({ ahead }) => ahead % 7 === 0)
          .map(({ ahead, name }) => ({ at: (x(ahead) ?? 0) + x.bandwidth() / 2, label: name }))}
      >
        {bars.map(({ ahead, name, cards }) => (
          <rect
            key={ahead}
            x={x(ahead)}
            y={y(cards)}
            width={x.bandwidth()}
            height={y(0) - y(cards)}
            className={ahead < 0 ? OVERDUE : 'fill-accent'}
          >
            <title>{`${name}: ${counted(cards, 'card')}`}</title>
          </rect>
        ))}
      </Plot>
      <Legend>
        {overdue > 0 && (
          <LegendEntry label="Overdue">
            <rect x={0.5} y={0.5} width={11} height={11} className={OVERDUE} />
          </LegendEntry>
        )}
        <LegendEntry label="Cards whose next review is that day">
          <rect width={12} height={12} className="fill-accent" />
        </LegendEntry>
      </Legend>
      <DataTable
        caption="Cards due by day"
        columns={['Day', 'Cards']}
        rows={bars.map(({ name, cards }) => [name, cards])}
      />
    </Panel>
  );
}
