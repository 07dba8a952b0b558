import type { ReactNode } from 'react';
import type { AttemptSummary } from '@/server/attempts/schemas';
import { read } from '../_lib/server';
import { LocalTime } from '../_ui/local-time';
import { RowLink } from '../_ui/row-link';
import { StatusBadge } from '../_ui/status';
import { PagedList, pageNumber, type PageQuery } from './paged-list';

function questionRow(question: AttemptSummary): ReactNode {
  const { id, title, topic, level, position, createdAt, status, score } = question;
  return (
    <RowLink
      key={id}
      href={`/questions/${id}`}
      title={title}
      detail={
        <>
          {topic && `${topic} · `}Level {level} ·{' '}
          {position === null ? 'Practice' : `Quiz question ${position}`} ·{' '}
          <LocalTime iso={createdAt} />
        </>
      }
      aside={<StatusBadge status={status} score={score} />}
    />
  );
}

export default async function PastQuestionsPage(query: PageQuery): Promise<ReactNode> {
  const page = await pageNumber(query);
  const list = await read((api) => api.history.questions({ page }));
  return <PagedList noun="questions" list={list} row={questionRow} />;
}
