import Link from 'next/link';
import type { ReactNode } from 'react';
import { lookOf } from '@/app/_ui/status';
import type { Quiz } from '@/server/quizzes/view';

const MARK = 'flex size-7 items-center justify-center rounded-full text-xs font-medium';

export function QuizProgress({ quiz, currentId }: { quiz: Quiz; currentId: string }): ReactNode {
  const served = quiz.questions.length;
  return (
    <nav aria-label="Quiz questions">
      <ol className="flex flex-wrap gap-1 sm:gap-1.5">
        {quiz.questions.map(({ id, position, status, score }) => {
          const { label, Icon, colours } = lookOf(status, score);
          return (
            <li key={id}>
              <Link
                href={`/questions/${id}`}
                prefetch={false}
                aria-label={`Question ${position}: ${label}`}
                aria-current={id === currentId ? 'step' : undefined}
                title={`Question ${position}: ${label}`}
                className={`${MARK} ${colours} aria-[current]:ring-2`}
              >
                {status ? <Icon className="size-4" /> : position}
              </Link>
            </li>
          );
        })}
        {Array.from({ length: quiz.length - served }, (_, index) => (
          <li key={index} className={`${MARK} border border-line text-muted`}>
            {served + index + 1}
          </li>
        ))}
      </ol>
    </nav>
  );
}
