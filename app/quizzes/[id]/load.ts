import { cache } from 'react';
import { readOrNotFound } from '@/app/_lib/server';
import type { Quiz } from '@/server/quizzes/view';

export const loadQuiz = cache((id: string): Promise<Quiz> =>
  readOrNotFound((api) => api.quizzes.get({ id })),
);
