'use client';
/**
 * A paper before it starts, while an exam is sat, and once that is handed in. A whole class passes
 * from one of these to the next at the same moment, so the browser draws them from the paper's data.
 */
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import type { Paper } from '@/server/papers/view';
import { Sitting } from './_exam/sitting';
import { useDeadline } from './clock';
import { Cover, HandedIn } from './cover';
import { Frame } from './frame';

type Unmarked = Exclude<Paper, { points: unknown }>;

export function UnmarkedPaper({ served, first }: { served: Unmarked; first: number }): ReactNode {
  const router = useRouter();
  const [paper, setPaper] = useState(served);
  const { id: setId, stage } = paper;

  function show(next: Paper): void {
    if ('points' in next) router.refresh();
    else setPaper(next);
  }
  const deadline = useDeadline(setId, stage, async () =>
    show(await api.papers.get.query({ setId })),
  );

  return (
    <Frame paper={paper} isWide={stage === 'sitting'}>
      {paper.stage === 'sitting' ? (
        <Sitting paper={paper} first={first} deadline={deadline} onHandedIn={show} />
      ) : paper.stage === 'handed-in' ? (
        <HandedIn paper={paper} />
      ) : (
        <Cover paper={paper} onStarted={show} />
      )}
    </Frame>
  );
}
