'use client';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import type { Stage } from '@/server/papers/stage';
import { useDeadline } from '../clock';

/** Keeps the page up to date as the set closes or opens again. */
export function WatchStage({ setId, stage }: { setId: string; stage: Stage }): ReactNode {
  const router = useRouter();
  useDeadline(setId, stage, () => router.refresh());
  return null;
}
