import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import Loading from '@/app/_ui/loading';
import type { Refusal } from '@/server/playground/schemas';
import { ProblemView } from './problem-view';
import { Trouble } from './trouble';

interface AwaitedProps<Result> {
  readonly request: UseQueryResult<Result>;
  /** What is asked for, as a noun. */
  readonly subject: string;
  readonly children: (result: Exclude<Result, Refusal>) => ReactNode;
}

function isRefusal(result: { readonly status: string }): result is Refusal {
  return result.status === 'refused';
}

/** A result; or else that it is on its way, why the server has none, or why the compiler refused. */
export function Awaited<Result extends { readonly status: string }>({
  request: { data, error, isFetching, refetch },
  subject,
  children,
}: AwaitedProps<Result>): ReactNode {
  if (error && !isFetching) {
    return (
      <div className="p-4">
        <Trouble error={error} onRetry={() => void refetch()} />
      </div>
    );
  }
  if (!data) return <Loading />;
  if (isRefusal(data)) return <ProblemView problem={data.problem} subject={subject} />;
  return children(data as Exclude<Result, Refusal>);
}
