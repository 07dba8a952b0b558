import { keepPreviousData, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { api } from '@/app/_lib/client';
import { useSettled } from '@/app/_lib/hooks';
import type { Input, Reading } from '@/content/presentation';

export const TYPING_PAUSE_MS = 250;

interface Asked {
  readonly type: string;
  readonly input: Input;
}

export function readingQuery({ type, input }: Asked, text: string): UseQueryOptions<Reading> {
  const verbatim = input.kind === 'text' && input.verbatim;
  return {
    queryKey: ['reading', type, verbatim, text],
    queryFn: () => api.attempts.read.query({ type, text, verbatim }),
    enabled: text.trim() !== '',
  };
}

/** How the answer will be read. If the server cannot say, submitting will tell why. */
export function useReading(question: Asked, text: string): Reading | undefined {
  const query = readingQuery(question, useSettled(text, TYPING_PAUSE_MS));
  const { data } = useQuery({ ...query, placeholderData: keepPreviousData });
  return query.enabled ? data : undefined;
}
