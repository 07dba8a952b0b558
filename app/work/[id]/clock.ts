import { useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { api } from '@/app/_lib/client';
import type { Stage } from '@/server/papers/stage';

const POLL_MS = 20_000;
/** Around the moment when the stage is about to change. */
const KEEN_POLL_MS = 2000;

/**
 * Asks the server how long is left, now and then, and reads the page again when the stage has changed.
 * Gives that moment on the scale of `performance.now`, which the computer's own clock does not affect.
 */
export function useDeadline(setId: string, stage: Stage): number | null {
  const router = useRouter();
  const { data } = useQuery({
    queryKey: ['clock', setId, stage],
    async queryFn() {
      // From before the request, so that a slow answer errs on the early side.
      const asked = performance.now();
      const clock = await api.papers.clock.query({ setId });
      return { stage: clock.stage, deadline: clock.msLeft === null ? null : asked + clock.msLeft };
    },
    refetchInterval({ state }) {
      const left = (state.data?.deadline ?? Infinity) - performance.now();
      return state.data ? Math.min(POLL_MS, Math.max(KEEN_POLL_MS, left)) : KEEN_POLL_MS;
    },
    staleTime: 0,
    gcTime: 0,
  });
  useEffect(() => {
    if (data && data.stage !== stage) router.refresh();
  }, [data, stage, router]);
  return data?.deadline ?? null;
}
