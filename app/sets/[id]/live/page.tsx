import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { readOrNotFound, type IdParams } from '@/app/_lib/server';
import { loadSet } from '../load';
import { LiveView } from './live-view';

export const metadata: Metadata = { title: 'Live' };

export default async function LivePage({ params }: IdParams): Promise<ReactNode> {
  const { id: setId, course } = await loadSet((await params).id);
  const initial = await readOrNotFound((api) => api.gradebook.live({ setId }));
  return <LiveView setId={setId} zone={course.zone} initial={initial} />;
}
