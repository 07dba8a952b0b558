import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { questionTypes, topics } from '@/content';
import { levelSchema } from '@/content/presentation';
import type { Drill, Tally } from '@/server/practice/practice';
import { read } from '../_lib/server';
import { StartButton } from '../_start/start-button';
import { StartTopicQuiz } from '../_start/start-topic-quiz';
import { Prose } from '../_ui/prose';

export const metadata: Metadata = { title: 'Practice' };

interface DrillRowProps extends Omit<Drill, 'level'> {
  readonly title: string;
  readonly summary: string;
  readonly tally?: Tally;
}

function DrillRow({ kind, id, title, summary, tally }: DrillRowProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-8 gap-y-3 px-4 py-4 sm:px-5">
      <div className="grow basis-72 space-y-1">
        <h3 className="font-semibold">{title}</h3>
        <p className="text-sm leading-relaxed text-muted">
          <Prose text={summary} />
        </p>
        {tally && (
          <p className="text-sm font-medium text-accent">
            {tally.correct} of {tally.answered} correct so far
          </p>
        )}
      </div>
      <div className="grid w-full grid-cols-3 gap-2 sm:w-84">
        {Array.from(levelSchema.values, (level) => (
          <StartButton
            key={level}
            to={{ kind: 'practice', drill: { kind, id, level } }}
            aria-label={`Level ${level}: ${title}`}
            className="px-2"
          >
            Level {level}
          </StartButton>
        ))}
      </div>
    </li>
  );
}

export default async function PracticePage(): Promise<ReactNode> {
  const tallies = await read((api) => api.practice.tally());
  return (
    <div className="mx-auto max-w-4xl space-y-8 sm:pt-4">
      <div className="space-y-2">
        <h1 className="title">Practice</h1>
        <p className="text-muted">
          One question at a time, each with a new program. Level 1 is the place to begin.
        </p>
      </div>
      {topics.map((topic) => (
        <section key={topic.id} aria-labelledby={topic.id}>
          <div className="mb-4 flex flex-wrap items-end justify-between gap-x-8 gap-y-3">
            <div className="grow basis-72 space-y-1">
              <h2 id={topic.id} className="subtitle">
                {topic.title}
              </h2>
              <p className="text-muted">
                <Prose text={topic.summary} />
              </p>
            </div>
            <StartTopicQuiz topic={topic} />
          </div>
          <ul className="card divide-y divide-line">
            {questionTypes
              .filter((type) => type.topic === topic.id)
              .map(({ id, title, summary }) => (
                <DrillRow
                  key={id}
                  kind="type"
                  id={id}
                  title={title}
                  summary={summary}
                  tally={tallies?.find(({ type }) => type === id)}
                />
              ))}
            <DrillRow
              kind="topic"
              id={topic.id}
              title={`${topic.title}, mixed`}
              summary="Any of the kinds above, drawn afresh each time."
            />
          </ul>
        </section>
      ))}
    </div>
  );
}
