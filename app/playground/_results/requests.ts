/**
 * What the page asks of the server. Requests go one at a time, so one that is out of date by its turn
 * is never sent. Runs have a lane of their own, so that a diagnostic does not wait for all five.
 */
import { useQueries, useQuery, type UseQueryResult } from '@tanstack/react-query';
import pLimit, { type LimitFunction } from 'p-limit';
import { api, asLearner } from '@/app/_lib/client';
import { strategySchema, type Strategy } from '@/content/strategies';
import type { Program } from '@/server/compute/jobs';
import { isWithinSourceLimit, SOURCE_TOO_LARGE } from '@/server/playground/limits';
import type {
  Check,
  Instantiations,
  Listing,
  ListingOrder,
  Trial,
} from '@/server/playground/schemas';

const [runs, others] = [pLimit(1), pLimit(1)];

/** A key holds a whole program, and there is one for each pause in typing. */
const KEPT = { gcTime: 30_000, refetchOnWindowFocus: false, refetchOnReconnect: false };

function inLane<Result>(
  lane: LimitFunction,
  signal: AbortSignal,
  request: () => Promise<Result>,
): Promise<Result> {
  return lane(() => {
    signal.throwIfAborted();
    return asLearner(request);
  });
}

const TOO_LARGE: Check = {
  status: 'refused',
  problem: {
    kind: 'limit',
    message: SOURCE_TOO_LARGE,
    range: null,
    notes: [],
    rendered: SOURCE_TOO_LARGE,
  },
};

export function useCheck(program: Program): UseQueryResult<Check> {
  return useQuery({
    ...KEPT,
    queryKey: ['playground', 'check', program],
    queryFn: ({ signal }) =>
      isWithinSourceLimit(program.source)
        ? inLane(others, signal, () => api.playground.check.query(program))
        : TOO_LARGE,
  });
}

export interface Settings {
  readonly optimise: boolean;
  readonly interpret: boolean;
}

/** One press of Run. */
export interface Experiment extends Settings {
  readonly id: string;
  readonly program: Program;
}

export interface Row {
  readonly strategy: Strategy;
  readonly trial: UseQueryResult<Trial>;
}

/** They wait until it is known which strategy is on show, and that one goes first. */
export function useTrials(experiment: Experiment, first: Strategy | null): Row[] {
  const { id, program, optimise, interpret } = experiment;
  const all = strategySchema.options;
  const inTurn = all.toSorted((a, b) => Number(b === first) - Number(a === first));
  const trials = useQueries({
    queries: inTurn.map((strategy) => ({
      ...KEPT,
      enabled: first !== null,
      queryKey: ['playground', 'trial', id, strategy],
      queryFn: ({ signal }: { signal: AbortSignal }): Promise<Trial> =>
        inLane(runs, signal, () =>
          api.playground.trial.mutate({ ...program, strategy, optimise, interpret }),
        ),
    })),
  });
  return all.flatMap((strategy) => {
    const trial = trials[inTurn.indexOf(strategy)];
    return trial ? { strategy, trial } : [];
  });
}

export function useListing(order: ListingOrder): UseQueryResult<Listing> {
  return useQuery({
    ...KEPT,
    queryKey: ['playground', 'listing', order],
    queryFn: ({ signal }) => inLane(others, signal, () => api.playground.listing.query(order)),
  });
}

export function useInstantiations(program: Program): UseQueryResult<Instantiations> {
  return useQuery({
    ...KEPT,
    queryKey: ['playground', 'instantiations', program],
    queryFn: ({ signal }) =>
      inLane(others, signal, () => api.playground.instantiations.query(program)),
  });
}
