import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { useSettled } from '@/app/_lib/hooks';
import { Prose } from '@/app/_ui/prose';

const TYPING_PAUSE_MS = 250;

/** Says how the answer will be read. If the server cannot say, submitting will tell why. */
export function Echo({ type, text }: { type: string; text: string }): ReactNode {
  const settled = useSettled(text, TYPING_PAUSE_MS);
  const isBlank = settled.trim() === '';
  const { data } = useQuery({
    queryKey: ['reading', type, settled],
    queryFn: () => api.attempts.read.query({ type, text: settled }),
    enabled: !isBlank,
    placeholderData: keepPreviousData,
  });
  const reading = isBlank ? undefined : data;
  return (
    <div role="status" className="min-h-10 rounded-lg bg-paper px-3 py-2.5 text-sm wrap-anywhere">
      {!reading && <span className="text-muted">How your answer is read appears here.</span>}
      {reading?.readable === true && (
        <div className="flex items-baseline gap-3">
          <span className="shrink-0 text-muted">Read as</span>{' '}
          <code className="whitespace-pre-wrap">{reading.understood}</code>
        </div>
      )}
      {reading?.readable === false && (
        <span className="text-partial">
          <Prose text={reading.message} />
        </span>
      )}
    </div>
  );
}
