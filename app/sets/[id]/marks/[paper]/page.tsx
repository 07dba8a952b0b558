import type { Metadata } from 'next';
import Link from 'next/link';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { formatPoints, pointsOf } from '@/app/_lib/format';
import { readOrNotFound } from '@/app/_lib/server';
import { QuestionView } from '@/app/questions/[id]/question-view';
import { AttemptLinks, CHOICE, describeMark, placeSchema } from '@/app/work/marked-question';
import { OverrideForm } from './override-form';

export const metadata: Metadata = { title: 'Paper' };

interface PaperPageProps {
  readonly params: Promise<{ id: string; paper: string }>;
  readonly searchParams: Promise<unknown>;
}

export default async function PaperPage(props: PaperPageProps): Promise<ReactNode> {
  const { id: setId, paper: paperId } = await props.params;
  const place = placeSchema.parse(await props.searchParams);
  const paper = await readOrNotFound((api) => api.gradebook.paper({ setId, paperId }));
  const question = paper.questions[(place.question ?? 1) - 1] ?? notFound();
  const { itemId, position, title, tries, responseId, provenance } = question;
  const counting = Math.max(1, tries.findIndex(({ id }) => id === responseId) + 1);
  const number = Math.min(place.attempt ?? counting, tries.length);
  const id = paper.isStarted && tries[number - 1]?.id;
  const view = id ? await readOrNotFound((api) => api.responses.get({ id })) : null;

  return (
    <div data-wide className="space-y-4">
      <div className="wrap-anywhere">
        <h2 className="subtitle">
          {paper.name}
          {paper.studentId && ` (${paper.studentId})`}:{' '}
          {paper.points === null
            ? 'no mark'
            : `${formatPoints(paper.points)} of ${pointsOf(paper.outOf)}`}
        </h2>
        <p className="text-sm text-muted">{paper.events.join(' · ')}</p>
      </div>
      <nav aria-label="Questions" className="flex flex-wrap gap-1">
        {paper.questions.map((other) => (
          <Link
            key={other.position}
            href={`?question=${other.position}`}
            prefetch={false}
            aria-current={other === question ? 'page' : undefined}
            className={CHOICE}
          >
            Q{other.position}: {other.points === null ? '–' : formatPoints(other.points)}
          </Link>
        ))}
      </nav>
      <div className="card space-y-3 p-4">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <div className="min-w-0">
            <h3 className="font-semibold">
              {position}. {title}
            </h3>
            <p className="text-sm wrap-anywhere text-muted">
              {[describeMark(question), ...(provenance[number - 1] ?? [])].join(' · ')}
            </p>
          </div>
          <div className="flex flex-wrap gap-1">
            <AttemptLinks question={question} current={number} />
          </div>
        </div>
        <OverrideForm
          key={itemId}
          {...{ setId, paperId, itemId }}
          outOf={question.outOf}
          isOverridden={question.overrideReason !== null}
        />
      </div>
      {view?.state === 'graded' && <QuestionView key={view.id} attempt={view} next={null} />}
    </div>
  );
}
