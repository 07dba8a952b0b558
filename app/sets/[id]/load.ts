import { cache } from 'react';
import { readOrNotFound } from '@/app/_lib/server';
import type { ProblemSet } from '@/server/sets/view';

export const loadSet = cache((setId: string): Promise<ProblemSet> =>
  readOrNotFound((api) => api.sets.get({ setId })),
);
