import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { highlight } from '@/app/_code/highlight';
import { ProgramPanel } from '@/app/_code/program-panel';
import type { RenderedExplanation } from '@/app/_explanation/explanation-panel';
import { drawGraph } from '@/app/_explanation/graph-layout';
import { worklistOf } from '@/app/_explanation/worklist';
import type { IdParams } from '@/app/_lib/server';
import { Blocks, RichText } from '@/app/_ui/blocks';
import { loadQuiz } from '@/app/quizzes/[id]/load';
import type { Explanation } from '@/content/presentation';
import { AnswerForm } from './_answer/answer-form';
import { GradedQuestion } from './_graded/graded-question';
import { NextStep } from './_graded/next-step';
import { Result } from './_graded/result';
import { Columns } from './columns';
import { loadAttempt } from './load';
import { QuizProgress } from './quiz-progress';

export async function generateMetadata({ params }: IdParams): Promise<Metadata> {
  const { title, quiz } = await loadAttempt((await params).id);
  return { title: quiz ? `${quiz.position}. ${title}` : title };
}

function render({ graph, steps }: Explanation): RenderedExplanation {
  return {
    drawing: graph && drawGraph(graph),
    steps: steps.map((step, index) => ({
      title: <RichText text={step.title} />,
      body: <Blocks blocks={step.blocks} />,
      lines: step.lines,
      worklist: worklistOf(step, steps[index - 1]),
    })),
  };
}

export default async function QuestionPage({ params }: IdParams): Promise<ReactNode> {
  const attempt = await loadAttempt((await params).id);
  const { id, type, title, level, language, source, prompt } = attempt;
  const quiz = attempt.quiz && (await loadQuiz(attempt.quiz.id));
  const program = { language, lines: await highlight(source, language) };
  const question = (
    <div id="prompt">
      <h2 className="sr-only">Question</h2>
      <Blocks blocks={prompt.blocks} />
    </div>
  );

  return (
    <>
      <div className="mb-5 flex flex-wrap items-end justify-between gap-x-8 gap-y-3">
        <div className="space-y-0.5">
          <p className="eyebrow">
            {quiz ? (
              <>
                <Link href={`/quizzes/${quiz.id}`} prefetch={false} className="link">
                  Quiz
                </Link>{' '}
                · Question {attempt.quiz?.position} of {quiz.length}
              </>
            ) : (
              'Practice'
            )}{' '}
            · Level {level}
          </p>
          <h1 className="title text-2xl">{title}</h1>
        </div>
        {quiz && <QuizProgress quiz={quiz} currentId={id} />}
      </div>
      {attempt.state === 'open' ? (
        <Columns program={<ProgramPanel program={program} />}>
          <div className="card space-y-5 p-5 lg:p-6">
            <div className="text-lg">{question}</div>
            <AnswerForm id={id} type={type} input={prompt.input} />
          </div>
        </Columns>
      ) : (
        <GradedQuestion id={id} program={program} explanation={render(attempt.explanation)}>
          <div className="card overflow-hidden">
            <div className="p-4">{question}</div>
            <Result attempt={attempt} next={<NextStep attempt={attempt} quiz={quiz} />} />
          </div>
        </GradedQuestion>
      )}
    </>
  );
}
