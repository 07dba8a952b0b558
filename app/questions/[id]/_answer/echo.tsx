import type { ReactNode } from 'react';
import { Prose } from '@/app/_ui/prose';
import type { Reading } from '@/content/presentation';

export function Echo({ reading }: { reading: Reading | undefined }): ReactNode {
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
