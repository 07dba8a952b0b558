import Link from 'next/link';
import type { ReactNode } from 'react';
import { topics } from '@/content';
import { ExampleFigure } from './_home/example-figure';
import { currentViewer, read } from './_lib/server';
import { ContinueQuiz } from './_start/continue-quiz';
import { StartButton } from './_start/start-button';
import { StartTopicQuiz } from './_start/start-topic-quiz';
import { Prose } from './_ui/prose';
import { NextStep } from './progress/next-step';

const STAGES = [
  {
    title: 'Predict',
    text: 'Read a short program that was generated for you, and say what the compiler will make of it.',
  },
  {
    title: 'Step through',
    text: 'Follow the compiler one decision at a time, and see where your reasoning and its own part ways.',
  },
  {
    title: 'Run it',
    text: 'Build an x86-64 executable and run it. Every compiled body is there, with its symbol and its assembly.',
  },
];

export default async function HomePage(): Promise<ReactNode> {
  const viewer = await currentViewer();
  const unfinished = await read((api) => api.quizzes.inProgress());
  return (
    <div className="mx-auto max-w-6xl">
      <div className="grid grid-cols-1 items-center gap-x-16 gap-y-10 py-4 lg:grid-cols-2 lg:py-8">
        <div className="space-y-6">
          <h1 className="title text-4xl leading-[1.1] sm:text-5xl">
            What does the compiler do with your generics?
          </h1>
          <p className="text-lg leading-relaxed text-pretty text-muted">
            Specimen is a quiz on how compilers implement generics. Each question is a fresh program
            in Rust, Java, Haskell or C#. A compiler reads the same text as you, works out the
            answer, and shows you how.
          </p>
          <div className="flex flex-wrap gap-3">
            {unfinished && (
              <ContinueQuiz quiz={unfinished} className="button-primary button-large" />
            )}
            <StartButton
              to={{ kind: 'new-quiz' }}
              className={unfinished ? 'button-large' : 'button-primary button-large'}
            >
              {unfinished ? 'Start a new quiz' : 'Start a quiz'}
            </StartButton>
          </div>
          <p className="text-sm text-muted">
            Ten questions across the topics, no sign-up. Or{' '}
            <Link href="/lessons" className="link">
              begin with the lessons
            </Link>
            ,{' '}
            <Link href="/practice" className="link">
              practise one kind of question
            </Link>
            , or{' '}
            <Link href="/playground" className="link">
              compile a program of your own
            </Link>
            .
          </p>
        </div>
        <ExampleFigure />
      </div>
      {viewer && !unfinished && <NextStep />}
      <ul aria-label="Topics" className="mt-6 grid gap-5 sm:grid-cols-2">
        {topics.map((topic) => (
          <li key={topic.id} className="card flex flex-col items-start gap-2 p-5">
            <h2 className="subtitle">{topic.title}</h2>
            <p className="mb-2 grow leading-relaxed text-muted">
              <Prose text={topic.summary} />
            </p>
            <StartTopicQuiz topic={topic} />
          </li>
        ))}
      </ul>
      <ol className="mt-10 grid gap-8 border-t border-line pt-8 sm:grid-cols-3">
        {STAGES.map(({ title, text }, index) => (
          <li key={title} className="space-y-1.5">
            <h2 className="subtitle">
              <span className="mr-2 text-accent">{index + 1}</span> {title}
            </h2>
            <p className="leading-relaxed text-muted">{text}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}
