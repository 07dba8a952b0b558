import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { currentViewer, type IdParams } from '@/app/_lib/server';
import { loadPaper } from './load';

/** This is the address that an instructor hands out, so it must serve someone who is signed out. */
export default async function WorkLayout({
  params,
  children,
}: IdParams & { children: ReactNode }): Promise<ReactNode> {
  const { id } = await params;
  const viewer = await currentViewer();
  if (!viewer || viewer.isGuest) redirect(`/sign-in?next=${encodeURIComponent(`/work/${id}`)}`);
  await loadPaper(id);
  return children;
}
