import { cache } from 'react';
import { readOrNotFound } from '@/app/_lib/server';
import type { Attempt } from '@/server/attempts/schemas';

export const loadAttempt = cache((id: string): Promise<Attempt> =>
  readOrNotFound((api) => api.attempts.get({ id })),
);
