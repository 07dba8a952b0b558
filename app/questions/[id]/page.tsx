import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { highlight } from '@/app/_code/highlight';
import { Template } from '@/app/_code/template';
import type { RenderedExplanation } from '@/app/_explanation/explanation-panel';
import { drawGraph } from '@/app/_explanation/graph-layout';
import { highlightTranslation } from '@/app/_explanation/highlight-translation';
import { worklistOf } from '@/app/_explanation/worklist';
import type { IdParams } from '@/app/_lib/server';
import { Blocks, RichText } from '@/app/_ui/blocks';
import { loadQuiz } from '@/app/quizzes/[id]/load';
import type { Explanation, Language } from '@/content/presentation';
import { OpenQuestion } from './_answer/open-question';
import { GradedQuestion } from './_graded/graded-question';
import { NextStep } from './_graded/next-step';
import { Result } from './_graded/result';
import { loadAttempt } from './load';
import { QuizProgress } from './quiz-progress';

export async function generateMetadata({ params }: IdParams): Promise<Metadata> {
  const { title, quiz } = await loadAttempt((await params).id);
  return { title: quiz ? `${quiz.position}. ${title}` : title };
}

async function render(explanation: Explanation, language: Language): Promise<RenderedExplanation> {
  const { graph, translation, trees = [], steps } = explanation;
  return {
    drawing: graph && drawGraph(graph),
    translation: translation ? await highlightTranslation(translation, language) : null,
    trees,
    steps: steps.map((step, index) => ({
      title: <RichText text={step.title} />,
      body: <Blocks blocks={step.blocks} />,
      lines: step.lines,
      translationLines: step.translationLines ?? [],
      proof: step.proof,
      worklist: worklistOf(step, steps[index - 1]),
    })),
  };
}

export default async function QuestionPage({ params }: IdParams): Promise<ReactNode> {
  const attempt = await loadAttempt((await params).id);
  const { id, type, title, topic, level, language, source, prompt } = attempt;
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
            {topic && `· ${topic} `}· Level {level}
          </p>
          <h1 className="title text-2xl">{title}</h1>
        </div>
        {quiz && <QuizProgress quiz={quiz} currentId={id} />}
      </div>
      {attempt.state === 'open' ? (
        <OpenQuestion id={id} type={type} program={program} input={prompt.input}>
          {question}
        </OpenQuestion>
      ) : (
        <GradedQuestion
          id={id}
          program={program}
          places={prompt.input.kind === 'places' ? prompt.input.places : []}
          explanation={await render(attempt.explanation, language)}
        >
          <div className="card overflow-hidden">
            <div className="space-y-3 p-4">
              {question}
              {prompt.input.kind === 'blanks' && <Template input={prompt.input} />}
            </div>
            <Result attempt={attempt} next={<NextStep attempt={attempt} quiz={quiz} />} />
          </div>
        </GradedQuestion>
      )}
    </>
  );
}
