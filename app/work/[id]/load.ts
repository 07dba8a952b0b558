import { cache } from 'react';
import { readOrNotFound } from '@/app/_lib/server';
import type { Paper } from '@/server/papers/view';

export const loadPaper = cache((setId: string): Promise<Paper> =>
  readOrNotFound((api) => api.papers.get({ setId })),
);
