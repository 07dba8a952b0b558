import type { ReactNode } from 'react';
import type { Overview } from '@/server/progress/overview';
import { counted, formatNumber } from '../_lib/format';
import { percent, sum } from './words';

export function Headlines({ overview }: { overview: Overview }): ReactNode {
  const { mastery, calendar, retention, skills } = overview;
  const { tested, recalled } = retention.lastMonth;
  const figures = [
    {
      name: 'Mastery',
      value: percent(mastery.overall.mastery),
      detail: counted(mastery.overall.stages.mature, 'mature card'),
    },
    {
      name: 'Streak',
      value: counted(calendar.streak, 'day'),
      detail: `Longest: ${counted(calendar.longestStreak, 'day')}`,
    },
    {
      name: 'Retention',
      value: tested > 0 ? percent(recalled / tested) : 'None yet',
      detail: `${counted(tested, 'review')} in 30 days`,
    },
    {
      name: 'Questions',
      value: formatNumber(sum(skills.map(({ answered }) => answered))),
      detail: `${formatNumber(sum(skills.map(({ correct }) => correct)))} correct`,
    },
  ];
  return (
    <dl className="grid grid-cols-2 gap-3 sm:gap-5 md:grid-cols-4">
      {figures.map(({ name, value, detail }) => (
        <div key={name} className="card space-y-1 p-4 sm:px-6">
          <dt className="eyebrow">{name}</dt>
          <dd className="font-serif text-2xl font-semibold sm:text-3xl">{value}</dd>
          <dd className="text-sm text-muted">{detail}</dd>
        </div>
      ))}
    </dl>
  );
}
