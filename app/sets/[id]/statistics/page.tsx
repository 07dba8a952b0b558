import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { formatDuration } from '@/app/_lib/intervals';
import { readOrNotFound, type IdParams } from '@/app/_lib/server';
import { DataTable } from '@/app/_ui/data-table';
import type { ItemStatistics } from '@/server/gradebook/statistics';
import { loadSet } from '../load';

export const metadata: Metadata = { title: 'Statistics' };

const HEADINGS = [
  'Question',
  'Graded',
  'Difficulty: mean score',
  'Discrimination',
  'Median time',
  'Commonest misconceptions',
];

export default async function StatisticsPage({ params }: IdParams): Promise<ReactNode> {
  const { id: setId, items } = await loadSet((await params).id);
  const statistics = await readOrNotFound((api) => api.gradebook.statistics({ setId }));
  if (statistics.every(({ graded }) => graded === 0)) {
    return (
      <p className="card p-5 text-muted">Statistics appear here once answers have been graded.</p>
    );
  }
  return (
    <>
      <DataTable label="Statistics" headings={HEADINGS}>
        {items.map(({ id, position, title, level, dropped }) => {
          const figures = statistics.find(({ itemId }) => itemId === id);
          return (
            <tr key={id} className="align-top">
              <th scope="row" className="min-w-44">
                {position}. {title}
                <span className="block text-xs font-normal text-muted">
                  {level === null ? 'Your own program' : `Level ${level}`}
                  {dropped && ', dropped'}
                </span>
              </th>
              {figures && <Figures {...figures} />}
            </tr>
          );
        })}
      </DataTable>
      <p className="text-sm leading-relaxed text-muted">
        All are of first attempts, as the compiler scored them. Discrimination is the correlation of
        a question’s score with the points for the rest of the paper, from five papers on: below
        0.2, look at the question. Time is how long it was on the screen up to the last change of
        the answer.
      </p>
    </>
  );
}

function Figures(figures: ItemStatistics): ReactNode {
  const { graded, unanswered, meanScore, discrimination, medianSeconds, misconceptions } = figures;
  return (
    <>
      <td className="whitespace-nowrap">
        {graded}
        {unanswered > 0 && <span className="block text-xs text-muted">{unanswered} blank</span>}
      </td>
      <td>
        {meanScore === null ? '–' : `${Math.round(meanScore * 100)}%`}
        <span aria-hidden className="mt-1 block h-1.5 w-24 rounded-full bg-line">
          <span
            className="block h-full rounded-full bg-accent"
            style={{ width: `${(meanScore ?? 0) * 100}%` }}
          />
        </span>
      </td>
      <td>
        {discrimination?.toFixed(2) ?? '–'}
        {discrimination !== null && discrimination < 0.2 && (
          <span className="block text-xs text-partial">Low</span>
        )}
      </td>
      <td className="whitespace-nowrap">
        {medianSeconds === null ? '–' : formatDuration(medianSeconds * 1000)}
      </td>
      <td className="min-w-64">
        {misconceptions.length === 0 && '–'}
        {misconceptions.map(({ title, count }) => (
          <p key={title}>
            {title} <span className="text-muted">({count})</span>
          </p>
        ))}
      </td>
    </>
  );
}
