'use client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { counted, formatNumber } from '@/app/_lib/format';
import { useChange } from '@/app/_lib/use-change';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import type { ProblemSet } from '@/server/sets/view';

const POLL_MS = 700;

/** How far the variants have got, and the way back to a draft. */
export function Published({ set }: { set: ProblemSet }): ReactNode {
  const { id: setId, role, learners } = set;
  const { data, error } = useQuery({
    queryKey: ['generation', setId],
    queryFn: () => api.sets.generation.query({ setId }),
    refetchInterval: ({ state }) =>
      state.data && state.data.made >= state.data.wanted ? false : POLL_MS,
    gcTime: 0,
  });
  const retrying = useChange(() => api.sets.publish.mutate({ setId }));
  const withdrawing = useChange(() => api.sets.withdraw.mutate({ setId }));
  const { made = 0, wanted = 1, repeated = 0 } = data ?? {};
  const isReady = made >= wanted;

  return (
    <div className="space-y-3">
      {!isReady && (
        <label className="block space-y-1 text-sm">
          <span className="block">
            Making the variants{data && `: ${formatNumber(made)} of ${formatNumber(wanted)}`}. You
            may leave this page.
          </span>
          <progress value={made} max={wanted} className="h-3 w-full accent-accent" />
        </label>
      )}
      <p role="status" className="text-sm font-medium text-good">
        {isReady &&
          `Ready for ${counted(learners.enrolled, 'learner')}. Whoever joins later gets a paper of their own too.`}
      </p>
      {repeated > 0 && (
        <p className="text-sm text-partial">
          A question ran out of different programs, so {counted(repeated, 'variant')} went to more
          than one learner.
        </p>
      )}
      {data?.error && !isReady && (
        <Alert>
          {data.error}{' '}
          <button type="button" className="underline" onClick={() => retrying.make()}>
            Try again
          </button>
        </Alert>
      )}
      {role === 'instructor' && learners.started === 0 && (
        <Button busy={withdrawing.isBusy} onClick={() => withdrawing.make()}>
          Withdraw, to change the questions
        </Button>
      )}
      <Failure error={error ?? retrying.error ?? withdrawing.error} />
    </div>
  );
}
