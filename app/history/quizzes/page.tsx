import type { ReactNode } from 'react';
import { formatNumber, quizTitle } from '@/app/_lib/format';
import { read } from '@/app/_lib/server';
import { LocalTime } from '@/app/_ui/local-time';
import { RowLink } from '@/app/_ui/row-link';
import type { Quiz } from '@/server/quizzes/view';
import { PagedList, pageNumber, type PageQuery } from '../paged-list';

function quizRow({ id, createdAt, topic, length, answered, points }: Quiz): ReactNode {
  return (
    <RowLink
      key={id}
      href={`/quizzes/${id}`}
      title={quizTitle(topic)}
      detail={
        <>
          {answered === length ? 'Finished' : `${answered} of ${length} answered`} ·{' '}
          <LocalTime iso={createdAt} />
        </>
      }
      aside={
        <span className="font-medium whitespace-nowrap tabular-nums">
          {formatNumber(points)} / {length}
        </span>
      }
    />
  );
}

export default async function PastQuizzesPage(query: PageQuery): Promise<ReactNode> {
  const page = await pageNumber(query);
  const list = await read((api) => api.history.quizzes({ page }));
  return <PagedList noun="quizzes" list={list} row={quizRow} />;
}
