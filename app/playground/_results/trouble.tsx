import { isTRPCClientError } from '@trpc/client';
import { Hourglass, Lock, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '@/app/_lib/client';
import { Alert } from '@/app/_ui/alert';
import type { AppRouter } from '@/server/trpc/router';

/** Nothing has gone wrong with these: they pass with time. */
const WAITS: Partial<Record<string, LucideIcon>> = {
  TOO_MANY_REQUESTS: Hourglass,
  SERVICE_UNAVAILABLE: Hourglass,
  PRECONDITION_FAILED: Lock,
  FORBIDDEN: Lock,
};

/** Why the server gave no result. */
export function Trouble({ error, onRetry }: { error: Error; onRetry: () => void }): ReactNode {
  const Icon = isTRPCClientError<AppRouter>(error) ? WAITS[error.data?.code ?? ''] : undefined;
  const words = (
    <>
      {messageOf(error)}{' '}
      <button type="button" className="font-medium underline" onClick={onRetry}>
        Retry
      </button>
    </>
  );
  if (!Icon) return <Alert>{words}</Alert>;
  return (
    <div
      role="alert"
      className="flex gap-2 rounded-lg bg-partial-soft px-3 py-2 text-sm text-partial"
    >
      <Icon className="mt-0.5 size-4 shrink-0" />
      <p className="min-w-0 wrap-anywhere">{words}</p>
    </div>
  );
}
