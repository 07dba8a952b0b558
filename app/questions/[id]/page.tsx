import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { IdParams } from '@/app/_lib/server';
import { loadQuiz } from '@/app/quizzes/[id]/load';
import { NextStep } from './_graded/next-step';
import { loadAttempt } from './load';
import { QuestionView } from './question-view';
import { QuizProgress } from './quiz-progress';

export async function generateMetadata({ params }: IdParams): Promise<Metadata> {
  const { title, quiz } = await loadAttempt((await params).id);
  return { title: quiz ? `${quiz.position}. ${title}` : title };
}

export default async function QuestionPage({ params }: IdParams): Promise<ReactNode> {
  const attempt = await loadAttempt((await params).id);
  const { id, title, topic, level } = attempt;
  const quiz = attempt.quiz && (await loadQuiz(attempt.quiz.id));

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
            ) : attempt.cardId ? (
              'Skill review'
            ) : (
              'Practice'
            )}{' '}
            {topic && `· ${topic} `}· Level {level}
          </p>
          <h1 className="title text-2xl">{title}</h1>
        </div>
        {quiz && <QuizProgress quiz={quiz} currentId={id} />}
      </div>
      <QuestionView attempt={attempt} next={<NextStep attempt={attempt} quiz={quiz} />} />
    </>
  );
}
