import { keepPreviousData, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { api } from '@/app/_lib/client';
import { useSettled } from '@/app/_lib/hooks';
import type { Reading } from '@/content/presentation';

export const TYPING_PAUSE_MS = 250;

export function readingQuery(type: string, text: string): UseQueryOptions<Reading> {
  return {
    queryKey: ['reading', type, text],
    queryFn: () => api.attempts.read.query({ type, text }),
    enabled: text.trim() !== '',
  };
}

/** How the answer will be read. If the server cannot say, submitting will tell why. */
export function useReading(type: string, text: string): Reading | undefined {
  const query = readingQuery(type, useSettled(text, TYPING_PAUSE_MS));
  const { data } = useQuery({ ...query, placeholderData: keepPreviousData });
  return query.enabled ? data : undefined;
}
