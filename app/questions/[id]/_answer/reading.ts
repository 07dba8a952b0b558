import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api } from '@/app/_lib/client';
import { useSettled } from '@/app/_lib/hooks';
import type { Reading } from '@/content/presentation';

const TYPING_PAUSE_MS = 250;

/** How the answer will be read. If the server cannot say, submitting will tell why. */
export function useReading(type: string, text: string): Reading | undefined {
  const settled = useSettled(text, TYPING_PAUSE_MS);
  const isBlank = settled.trim() === '';
  const { data } = useQuery({
    queryKey: ['reading', type, settled],
    queryFn: () => api.attempts.read.query({ type, text: settled }),
    enabled: !isBlank,
    placeholderData: keepPreviousData,
  });
  return isBlank ? undefined : data;
}
