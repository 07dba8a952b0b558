/** A column for each week. The year comes in two halves, which stack on a phone. */
import { scaleQuantize } from '@visx/scale';
import type { ReactNode } from 'react';
import type { Calendar } from '@/server/progress/calendar';
import { counted } from '../_lib/format';
import { DataTable } from './_chart/data-table';
import { Legend, LegendEntry, Panel } from './_chart/panel';
import { duration, longDate, monthName, sum } from './words';

const CELL = 12;
const PITCH = 14;
const MARGIN = { left: 16, top: 20 };
const WEEKS_IN_HALF = 27;
const WEEKDAYS = ['M', '', 'W', '', 'F', '', 'S'];

/** A busier day is larger as well as stronger in colour. */
const LEVELS = [
  { label: 'A few reviews', side: 6, fill: 'fill-accent/70' },
  { label: 'Some', side: 8, fill: 'fill-accent/80' },
  { label: 'Many', side: 10, fill: 'fill-accent/90' },
  { label: 'Your busiest days', side: 12, fill: 'fill-accent' },
];
type Level = (typeof LEVELS)[number];

interface Cell {
  readonly date: string;
  readonly reviews: number;
  readonly week: number;
  readonly weekday: number;
  readonly level: Level;
}

function cellsOf({ days }: Calendar): Cell[] {
  // One marathon should not make every other day look idle.
  const counts = days.flatMap(({ reviews }) => reviews || []).sort((a, b) => a - b);
  const busy = counts[Math.floor(counts.length * 0.9)] ?? 1;
  const levelOf = scaleQuantize({ domain: [0, busy], range: LEVELS });
  return days.map(({ date, reviews }, index) => {
    const weekday = (new Date(date).getUTCDay() + 6) % 7;
    const week = Math.ceil((index - weekday) / 7);
    return { date, reviews, week, weekday, level: levelOf(reviews) };
  });
}

function Square({ level: { side, fill } }: { level: Level }): ReactNode {
  const inset = (CELL - side) / 2;
  return <rect x={inset} y={inset} width={side} height={side} rx={2} className={fill} />;
}

function Half({ cells, firstWeek }: { cells: readonly Cell[]; firstWeek: number }): ReactNode {
  const shown = cells.filter(({ week }) => firstWeek <= week && week < firstWeek + WEEKS_IN_HALF);
  const x = ({ week }: Cell): number => MARGIN.left + (week - firstWeek) * PITCH;
  const y = (weekday: number): number => MARGIN.top + weekday * PITCH;
  const width = MARGIN.left + WEEKS_IN_HALF * PITCH;
  return (
    <svg viewBox={`0 0 ${width} ${y(7)}`} className="fill-muted text-[13px] md:text-[11px]">
      {WEEKDAYS.map((letter, weekday) => (
        <text key={weekday} y={y(weekday) + CELL - 2}>
          {letter}
        </text>
      ))}
      {shown
        .filter(({ date }) => date.endsWith('-01'))
        .map((cell) => (
          <text key={cell.date} x={Math.min(x(cell), width - 2.3 * PITCH)} y={13}>
            {monthName(cell.date)}
          </text>
        ))}
      {shown.map((cell) => (
        <g key={cell.date} transform={`translate(${x(cell)} ${y(cell.weekday)})`}>
          <title>{`${longDate(cell.date)}: ${counted(cell.reviews, 'review')}`}</title>
          <rect width={CELL} height={CELL} rx={2} className="fill-sunken" />
          {cell.reviews > 0 && <Square level={cell.level} />}
        </g>
      ))}
    </svg>
  );
}

export function CalendarPanel({ calendar }: { calendar: Calendar }): ReactNode {
  const active = calendar.days.filter(({ reviews }) => reviews > 0);
  const reviews = sum(active.map((day) => day.reviews));
  const time = duration(sum(active.map((day) => day.milliseconds)));
  const cells = cellsOf(calendar);
  return (
    <Panel
      title="Review calendar"
      summary={
        reviews === 0
          ? 'Each day on which you review a card will be marked here.'
          : `${counted(reviews, 'review')} on ${counted(active.length, 'day')} of the last year, in ${time}.`
      }
    >
      <div
        role="img"
        aria-label="A calendar of the reviews on each day of the last year"
        className="grid gap-3 md:grid-cols-2"
      >
        <Half cells={cells} firstWeek={0} />
        <Half cells={cells} firstWeek={WEEKS_IN_HALF} />
      </div>
      {reviews > 0 && (
        <>
          <Legend>
            {LEVELS.map((level) => (
              <LegendEntry key={level.label} label={level.label}>
                <Square level={level} />
              </LegendEntry>
            ))}
          </Legend>
          <DataTable
            caption="Reviews by day"
            columns={['Day', 'Reviews', 'Time']}
            rows={active
              .toReversed()
              .map((day) => [longDate(day.date), day.reviews, duration(day.milliseconds)])}
          />
        </>
      )}
    </Panel>
  );
}
