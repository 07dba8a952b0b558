import { useQuery } from '@tanstack/react-query';
import { api } from '@/app/_lib/client';
import type { Stage } from '@/server/papers/stage';

const RETRY_MS = 3000;

/**
 * Asks the server how long is left, now and then, and calls `onOutdated` if the stage has changed.
 * Gives that moment on the scale of `performance.now`, which the computer's own clock does not affect.
 */
export function useDeadline(
  setId: string,
  stage: Stage,
  onOutdated: () => void | Promise<void>,
): number | null {
  const { data } = useQuery({
    queryKey: ['clock', setId, stage],
    async queryFn() {
      // From before the request, so that a slow answer errs on the early side.
      const asked = performance.now();
      const clock = await api.papers.clock.query({ setId });
      if (clock.stage !== stage) await onOutdated();
      return {
        deadline: clock.msLeft === null ? null : asked + clock.msLeft,
        pause: clock.nextPollMs,
      };
    },
    refetchInterval: ({ state }) => (state.error ? null : state.data?.pause) ?? RETRY_MS,
    staleTime: 0,
    gcTime: 0,
  });
  return data?.deadline ?? null;
}
