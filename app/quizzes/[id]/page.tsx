import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { formatNumber, quizTitle } from '@/app/_lib/format';
import type { IdParams } from '@/app/_lib/server';
import { ContinueQuiz } from '@/app/_start/continue-quiz';
import { StartButton } from '@/app/_start/start-button';
import { LocalTime } from '@/app/_ui/local-time';
import { RowLink, RowList } from '@/app/_ui/row-link';
import { StatusBadge } from '@/app/_ui/status';
import type { Quiz } from '@/server/quizzes/view';
import { loadQuiz } from './load';

export const metadata: Metadata = { title: 'Quiz result' };

function Score({ quiz }: { quiz: Quiz }): ReactNode {
  const isFinished = quiz.answered === quiz.length;
  return (
    <div className="card flex flex-wrap items-center justify-between gap-5 p-5">
      <p className="text-muted">
        <span className="font-serif text-5xl font-semibold text-ink">
          {formatNumber(quiz.points)}
        </span>{' '}
        out of {isFinished ? quiz.length : `${quiz.answered} so far`}
      </p>
      <div className="flex flex-wrap gap-3">
        {isFinished ? (
          <StartButton to={{ kind: 'new-quiz', topic: quiz.topic?.id }} className="button-primary">
            Take another quiz
          </StartButton>
        ) : (
          <ContinueQuiz quiz={quiz} className="button-primary" />
        )}
        <Link href="/practice" className="button">
          Practise
        </Link>
      </div>
    </div>
  );
}

function Misconceptions({ titles }: { titles: readonly string[] }): ReactNode {
  return (
    <section aria-labelledby="misconceptions" className="card space-y-2 p-5">
      <h2 id="misconceptions" className="subtitle">
        Worth another look
      </h2>
      <p className="text-muted">Your answers fit these common beliefs, which are false:</p>
      <ul className="list-disc space-y-1 pl-5">
        {titles.map((title) => (
          <li key={title}>“{title}”</li>
        ))}
      </ul>
    </section>
  );
}

export default async function QuizPage({ params }: IdParams): Promise<ReactNode> {
  const quiz = await loadQuiz((await params).id);
  return (
    <div className="mx-auto max-w-4xl space-y-5 sm:pt-4">
      <div className="space-y-1">
        <p className="eyebrow">
          {quizTitle(quiz.topic)} · <LocalTime iso={quiz.createdAt} />
        </p>
        <h1 className="title">
          {quiz.answered === quiz.length ? 'Quiz result' : 'Quiz in progress'}
        </h1>
      </div>
      <Score quiz={quiz} />
      {quiz.misconceptions.length > 0 && <Misconceptions titles={quiz.misconceptions} />}
      <RowList label="Questions">
        {quiz.questions.map(({ id, position, title, topic, level, status, score, understood }) => (
          <RowLink
            key={id}
            href={`/questions/${id}`}
            title={`${position}. ${title}`}
            detail={
              <>
                {!quiz.topic && topic && `${topic} · `}Level {level}
                {understood !== null && (
                  <>
                    {' · '}You answered <code>{understood.replaceAll('\n', ' / ')}</code>
                  </>
                )}
              </>
            }
            aside={<StatusBadge status={status} score={score} />}
          />
        ))}
      </RowList>
    </div>
  );
}
