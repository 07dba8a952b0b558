import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { formatPoints } from '@/app/_lib/format';
import { readOrNotFound, type IdParams } from '@/app/_lib/server';
import { DataTable } from '@/app/_ui/data-table';
import { GradeDownloads } from '@/app/sets/grade-downloads';
import { PersonCell } from '@/app/sets/person';

export const metadata: Metadata = { title: 'Grades' };

export default async function GradesPage({ params }: IdParams): Promise<ReactNode> {
  const { id: courseId } = await params;
  const { sets, rows } = await readOrNotFound((api) => api.gradebook.grades({ courseId }));
  if (sets.length === 0 || rows.length === 0) {
    return (
      <p className="card p-5 text-muted">
        Grades appear here once the course has learners and a published set.
      </p>
    );
  }
  const headings = sets.map(({ id, title, outOf }) => (
    <span key={id} className="block min-w-20">
      <Link href={`/sets/${id}/marks`} prefetch={false} className="link block py-1">
        {title}
      </Link>
      out of {formatPoints(outOf)}
    </span>
  ));
  return (
    <div className="space-y-4">
      <GradeDownloads courseId={courseId} />
      <DataTable label="Grades" headings={['Learner', ...headings]}>
        {rows.map((row) => (
          <tr key={row.id}>
            <PersonCell person={row}>{row.name}</PersonCell>
            {row.points.map((points, column) => (
              <td key={column}>{points === null ? '–' : formatPoints(points)}</td>
            ))}
          </tr>
        ))}
      </DataTable>
    </div>
  );
}
