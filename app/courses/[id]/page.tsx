import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { formatPoints, pointsOf } from '@/app/_lib/format';
import { readOrNotFound, type IdParams } from '@/app/_lib/server';
import { RowLink, RowList } from '@/app/_ui/row-link';
import { KIND_NAMES, PhaseBadge, StageBadge } from '@/app/sets/badges';
import type { ListedSet } from '@/server/sets/view';
import { NewSet } from './_sets/new-set';

export const metadata: Metadata = { title: 'Sets' };

export default async function CoursePage({ params }: IdParams): Promise<ReactNode> {
  const { id: courseId } = await params;
  const { role, sets } = await readOrNotFound((api) => api.sets.list({ courseId }));
  return (
    <div className="space-y-5">
      {sets.length > 0 ? (
        <RowList label="Homework and exams">{sets.map(row)}</RowList>
      ) : (
        <p className="card p-5 text-muted">There is no homework or exam in this course yet.</p>
      )}
      {role === 'instructor' && <NewSet courseId={courseId} />}
    </div>
  );
}

function row({ id, title, kind, when, outOf, phase, own }: ListedSet): ReactNode {
  const points = typeof own?.points === 'number' ? `${formatPoints(own.points)} of ` : '';
  return (
    <RowLink
      key={id}
      href={own ? `/work/${id}` : `/sets/${id}`}
      title={title}
      detail={`${KIND_NAMES[kind]} · ${points}${pointsOf(outOf)} · ${when}`}
      aside={own ? <StageBadge stage={own.stage} /> : <PhaseBadge phase={phase} />}
    />
  );
}
