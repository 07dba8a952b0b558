import type { ReactNode } from 'react';
import type { Quiz } from '@/server/quizzes/view';
import { StartButton } from './start-button';

export function ContinueQuiz({ quiz, className }: { quiz: Quiz; className: string }): ReactNode {
  const position = quiz.answered + 1;
  return (
    <StartButton to={{ kind: 'quiz-question', id: quiz.id, position }} className={className}>
      Continue at question {position}
    </StartButton>
  );
}
