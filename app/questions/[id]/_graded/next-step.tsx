import { ArrowRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { StartButton } from '@/app/_start/start-button';
import type { Attempt } from '@/server/attempts/schemas';
import type { Drill } from '@/server/practice/practice';
import type { Quiz } from '@/server/quizzes/view';

export function NextStep({ attempt, quiz }: { attempt: Attempt; quiz: Quiz | null }): ReactNode {
  const { type, level, mixedTopic } = attempt;
  if (level === null) return null;
  if (!quiz || !attempt.quiz) {
    const drill: Drill = mixedTopic
      ? { kind: 'topic', id: mixedTopic, level }
      : { kind: 'type', id: type, level };
    return (
      <StartButton to={{ kind: 'practice', drill }} className="button-primary">
        Another question
      </StartButton>
    );
  }
  const position = attempt.quiz.position + 1;
  if (position > quiz.length) {
    return (
      <Link href={`/quizzes/${quiz.id}`} className="button button-primary">
        See your result
        <ArrowRight className="size-4" />
      </Link>
    );
  }
  return (
    <StartButton to={{ kind: 'quiz-question', id: quiz.id, position }} className="button-primary">
      Next question
    </StartButton>
  );
}
