import Link from 'next/link';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { formatPoints, pointsOf } from '@/app/_lib/format';
import { currentExam, readOrNotFound } from '@/app/_lib/server';
import { Verbatim } from '@/app/_ui/blocks';
import { ExamNotice } from '@/app/_ui/exam-notice';
import { Panel } from '@/app/_ui/panel';
import { RowLink, RowList } from '@/app/_ui/row-link';
import { lookOf, StatusBadge } from '@/app/_ui/status';
import { pose } from '@/app/questions/[id]/pose';
import { QuestionView } from '@/app/questions/[id]/question-view';
import type { MarkedQuestion, Paper } from '@/server/papers/view';
import { AttemptLinks, describeMark } from '../../marked-question';
import { Rules } from '../rules';
import { WatchStage } from './watch-stage';
import { HomeworkQuestion, TryAgain } from './homework-question';

type Marked = Paper & { stage: 'working' | 'marked' };

interface MarkedPaperProps {
  readonly paper: Marked;
  readonly position: number | undefined;
  readonly attempt: number | undefined;
}

/** Homework, or an exam that has been released: the list of its questions, or one of them. */
export async function MarkedPaper({
  paper,
  position,
  attempt,
}: MarkedPaperProps): Promise<ReactNode> {
  const question = paper.questions.find((each) => each.position === position);
  const exam = question && (await currentExam());
  if (exam) return <ExamNotice exam={exam} />;
  return (
    <>
      {paper.stage === 'working' && paper.isPastDue && (
        <p className="rounded-lg bg-partial-soft px-3 py-2 text-sm text-partial">
          The due date has passed. An answer that you write or change now is late.
        </p>
      )}
      {question ? <OneQuestion {...{ paper, question, attempt }} /> : <Overview paper={paper} />}
      {paper.stage === 'working' && <WatchStage setId={paper.id} stage="working" />}
    </>
  );
}

function Overview({ paper }: { paper: Marked }): ReactNode {
  const total = `${formatPoints(paper.points ?? 0)} of ${pointsOf(paper.outOf)}`;
  return (
    <>
      <Panel title={paper.stage === 'working' ? `${total} so far` : total}>
        <Rules paper={paper} />
      </Panel>
      <RowList label="Questions">
        {paper.questions.map((question) => {
          const { position, title, tries, responseId } = question;
          const { status = null, score = null } = tries.find(({ id }) => id === responseId) ?? {};
          return (
            <RowLink
              key={position}
              href={`?question=${position}`}
              title={`${position}. ${title}`}
              detail={describeMark(question)}
              aside={<StatusBadge status={status} score={score} />}
            />
          );
        })}
      </RowList>
    </>
  );
}

async function OneQuestion(props: {
  paper: Marked;
  question: MarkedQuestion;
  attempt: number | undefined;
}): Promise<ReactNode> {
  const { paper, question } = props;
  const { position, title, tries, triesAllowed } = question;
  const number = Math.min(props.attempt ?? Infinity, tries.length);
  const { id } = tries[number - 1] ?? notFound();
  const view = await readOrNotFound((api) => api.responses.get({ id }));
  const left = paper.stage === 'working' && number === tries.length ? triesAllowed - number : 0;
  const again = left > 0 && <TryAgain setId={paper.id} {...{ id, position, left }} />;
  const links = {
    Previous: position > 1 && `?question=${position - 1}`,
    'All questions': `/work/${paper.id}`,
    Next: position < paper.length && `?question=${position + 1}`,
  };

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div className="min-w-0">
          <h2 className="subtitle">
            {position}. {title}
          </h2>
          <p className="text-sm wrap-anywhere text-muted">
            {triesAllowed > 1 && `Attempt ${number} of ${triesAllowed} · `}
            {describeMark(question)}
          </p>
        </div>
        <nav aria-label="Questions" className="flex flex-wrap gap-2">
          <AttemptLinks question={question} current={number} />
          {Object.entries(links).map(
            ([name, href]) =>
              href && (
                <Link key={name} href={href} prefetch={false} className="button">
                  {name}
                </Link>
              ),
          )}
        </nav>
      </div>
      {view.state === 'open' && (
        <HomeworkQuestion key={id} question={{ ...(await pose(view)), stored: view.draft }} />
      )}
      {view.state === 'graded' && <QuestionView key={id} attempt={view} next={again} />}
      {view.state === 'withheld' && (
        <Panel
          title={lookOf(view.status, view.score).label}
          lead="The key to this question appears when your instructor releases the results."
        >
          {view.typed && <Verbatim text={view.typed} />}
          {again}
        </Panel>
      )}
    </>
  );
}
