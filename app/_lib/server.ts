/** How a page reads from the server. */
import 'server-only';
import { getTRPCErrorFromUnknown } from '@trpc/server';
import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import type { Viewer } from '@/server/auth/auth';
import { currentServices } from '@/server/services';
import { createCaller, type Caller } from '@/server/trpc/router';

export const currentViewer = cache(async (): Promise<Viewer | null> => {
  const request = await headers();
  return currentServices().auth.identify(request);
});

/** For what anybody may read. */
export async function readPublic<Result>(query: (api: Caller) => Promise<Result>): Promise<Result> {
  const viewer = await currentViewer();
  return query(createCaller({ services: currentServices(), viewer }));
}

/** `null` for a visitor who has started nothing, and so has nothing to read. */
export async function read<Result>(
  query: (api: Caller) => Promise<Result>,
): Promise<Result | null> {
  return (await currentViewer()) && readPublic(query);
}

export const currentExam = cache(() => read((api) => api.papers.examInProgress()));

const ABSENCES = ['NOT_FOUND', 'BAD_REQUEST', 'FORBIDDEN', 'PRECONDITION_FAILED'];

/** `null` also for what does not exist, or is not the viewer's to see. */
export function readIfFound<Result>(
  query: (api: Caller) => Promise<Result>,
): Promise<Result | null> {
  return read(query).catch((error: unknown) => {
    if (ABSENCES.includes(getTRPCErrorFromUnknown(error).code)) return null;
    throw error;
  });
}

/** For a page about one thing that its address names. */
export async function readOrNotFound<Result>(
  query: (api: Caller) => Promise<Result>,
): Promise<Result> {
  return (await readIfFound(query)) ?? notFound();
}

export interface IdParams {
  readonly params: Promise<{ readonly id: string }>;
}

/**
 * A layout that only checks that the thing exists. By the time that a page finds out, its loading
 * state has gone out with status 200.
 */
export function requiring(
  load: (id: string) => Promise<unknown>,
): (props: IdParams & { children: ReactNode }) => Promise<ReactNode> {
  return async ({ params, children }) => {
    await load((await params).id);
    return children;
  };
}
