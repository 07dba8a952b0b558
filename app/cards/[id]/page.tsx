import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { counted, formatNumber } from '@/app/_lib/format';
import type { IdParams } from '@/app/_lib/server';
import { RATING_NAMES } from '@/app/_lib/study-words';
import { LocalTime } from '@/app/_ui/local-time';
import { Prose } from '@/app/_ui/prose';
import type { TagQuery } from '@/app/_lib/tags';
import { StudyHeader } from '@/app/_ui/study-header';
import { TagList } from '@/app/_ui/tag-list';
import type { Detail } from '@/server/cards/detail';
import { CardActions } from '../_browse/card-actions';
import { StandingView } from '../_browse/standing';
import { BothFaces } from '../_editor/both-faces';
import { loadCard, reviewBehind } from './load';

export const metadata: Metadata = { title: 'Card' };

const EVENT_NAMES: Record<string, string> = {
  carry: 'Imported with its schedule',
  reschedule: 'Due date set',
  suspend: 'Suspended',
  unsuspend: 'Unsuspended',
  bury: 'Buried',
  unbury: 'Unburied',
  reset: 'Reset to new',
  'bring-forward': 'Brought forward by a wrong answer',
};

export default async function CardPage(props: IdParams & TagQuery): Promise<ReactNode> {
  const { id, content, note, standing, memory, history } = await loadCard((await props.params).id);
  const review = await reviewBehind(props);
  return (
    <div className="mx-auto max-w-4xl space-y-5 sm:pt-4">
      <StudyHeader title="Card" />
      <section aria-label="The card" className="card space-y-5 p-5 sm:p-8">
        {content.kind === 'note' ? (
          <BothFaces faces={content} />
        ) : (
          <>
            <h2 className="subtitle">
              {content.title}, level {content.level}
            </h2>
            <p>
              <Prose text={content.summary} />
            </p>
          </>
        )}
        <TagList tags={content.tags} />
      </section>
      <div className="flex flex-wrap gap-3 empty:hidden">
        {review && (
          <Link href={review} prefetch={false} className="button button-primary">
            Go on reviewing
          </Link>
        )}
        {note && (
          <Link href={`/cards/${id}/edit`} prefetch={false} className="button">
            Edit
          </Link>
        )}
        {content.kind === 'note' && content.lesson && (
          <Link href={`/lessons/${content.lesson}`} prefetch={false} className="button">
            Read the lesson
          </Link>
        )}
      </div>
      <section className="card space-y-4 p-5">
        <div className="flex flex-wrap items-baseline justify-between gap-3">
          <h2 className="subtitle">Schedule</h2>
          <StandingView standing={standing} />
        </div>
        {memory && <MemoryView memory={memory} />}
        <CardActions selection={{ ids: [id] }} size={1} afterDeleting="/cards" />
      </section>
      {history.length > 0 && (
        <section className="card space-y-3 p-5">
          <h2 className="subtitle">History</h2>
          <ol className="divide-y divide-line text-sm">
            {history.map(({ at, kind, rating, isUndone }, index) => (
              <li key={index} className="flex justify-between gap-4 py-2">
                <span>
                  {rating ? `Rated ${RATING_NAMES[rating]}` : EVENT_NAMES[kind]}
                  {isUndone && <span className="text-muted">, then undone</span>}
                </span>
                <span className="text-right text-muted">
                  <LocalTime iso={at} />
                </span>
              </li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}

function MemoryView({ memory }: { memory: NonNullable<Detail['memory']> }): ReactNode {
  const figures = {
    'Recall today': `${Math.round(memory.recall * 100)}%`,
    Stability: counted(memory.stability, 'day'),
    Difficulty: `${formatNumber(memory.difficulty)} of 10`,
    Reviews: memory.reps,
    Lapses: memory.lapses,
  };
  return (
    <dl className="grid grid-cols-2 gap-3 sm:grid-cols-5">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt className="eyebrow">{name}</dt>
          <dd className="text-lg">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
