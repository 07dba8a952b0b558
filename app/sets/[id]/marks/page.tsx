import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { formatPoints } from '@/app/_lib/format';
import { readOrNotFound, type IdParams } from '@/app/_lib/server';
import { DataTable } from '@/app/_ui/data-table';
import type { Sheet } from '@/server/gradebook/sheet';
import { StageBadge } from '../../badges';
import { GradeDownloads } from '../../grade-downloads';
import { PersonCell } from '../../person';
import { loadSet } from '../load';

export const metadata: Metadata = { title: 'Marks' };

export default async function MarksPage({ params }: IdParams): Promise<ReactNode> {
  const { id: setId, course, items } = await loadSet((await params).id);
  const { outOf, rows } = await readOrNotFound((api) => api.gradebook.sheet({ setId }));
  if (rows.length === 0) {
    return <p className="card p-5 text-muted">The course has no learners yet.</p>;
  }
  const questions = items.map(({ position, points, dropped }) => (
    <span key={position} className="block whitespace-nowrap">
      <span className="block">Q{position}</span>{' '}
      {dropped ? 'dropped' : `of ${formatPoints(points)}`}
    </span>
  ));
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="text-sm text-muted">
          A mark opens the learner’s program and answer. * is set by the staff, and L is late.
        </p>
        <GradeDownloads courseId={course.id} setId={setId} />
      </div>
      <DataTable
        label="Marks"
        headings={['Learner', `Total of ${formatPoints(outOf)}`, ...questions, 'State']}
      >
        {rows.map((row) => (
          <Row
            key={row.id}
            row={row}
            paper={`/sets/${setId}/marks/${row.paperId}`}
            length={items.length}
          />
        ))}
      </DataTable>
    </>
  );
}

/** Plain anchors: a class has thousands of cells, and each `Link` would be a component to hydrate. */
function Row({
  row,
  paper,
  length,
}: {
  row: Sheet['rows'][number];
  paper: string;
  length: number;
}): ReactNode {
  const { name, paperId, points, cells, stage } = row;
  return (
    <tr>
      <PersonCell person={row}>
        {paperId ? (
          <Link href={paper} prefetch={false} className="link">
            {name}
          </Link>
        ) : (
          name
        )}
      </PersonCell>
      <td className="font-semibold">{points === null ? '–' : formatPoints(points)}</td>
      {Array.from({ length }, (_, index) => {
        const { points: mark = null, isLate, overrideReason } = cells[index] ?? {};
        return (
          <td key={index} className="whitespace-nowrap">
            {mark === null ? (
              '–'
            ) : (
              <a href={`${paper}?question=${index + 1}`} className="link inline-block min-w-6 py-1">
                {formatPoints(mark)}
                {overrideReason ? '*' : isLate && ' L'}
              </a>
            )}
          </td>
        );
      })}
      <td className="whitespace-nowrap">
        <StageBadge stage={stage} />
      </td>
    </tr>
  );
}
