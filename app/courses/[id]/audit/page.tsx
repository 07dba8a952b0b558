import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { readOrNotFound, type IdParams } from '@/app/_lib/server';
import { Pager } from '@/app/_ui/pager';
import { pageNumber, type PageQuery } from '@/app/history/paged-list';

export const metadata: Metadata = { title: 'Audit log' };

const MOST_LINES_UNFOLDED = 4;

export default async function AuditPage(props: IdParams & PageQuery): Promise<ReactNode> {
  const query = { courseId: (await props.params).id, page: await pageNumber(props) };
  const { items, page, pages } = await readOrNotFound((api) => api.gradebook.auditLog(query));
  if (items.length === 0) {
    return (
      <p className="card p-5 text-muted">
        Whatever the staff do to marks, time or access is recorded here.
      </p>
    );
  }
  return (
    <div className="space-y-4">
      <ol aria-label="Audit log" className="card divide-y divide-line">
        {items.map(({ id, at, actor, set, summary, details }) => (
          <li key={id} className="space-y-1 px-4 py-3 wrap-anywhere sm:px-5">
            <p className="font-medium">{summary}</p>
            <p className="text-sm text-muted">{[set, actor, at].filter(Boolean).join(' · ')}</p>
            <Details lines={details} />
          </li>
        ))}
      </ol>
      <Pager page={page} pages={pages} labels={['Newer', 'Older']} />
    </div>
  );
}

function Details({ lines }: { lines: readonly string[] }): ReactNode {
  const list = lines.length > 0 && (
    <ul className="list-disc pl-5 text-sm">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
  if (lines.length <= MOST_LINES_UNFOLDED) return list;
  return (
    <details>
      <summary className="py-1 text-sm">{lines.length} details</summary>
      {list}
    </details>
  );
}
