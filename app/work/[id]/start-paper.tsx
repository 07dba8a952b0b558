'use client';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { useChange } from '@/app/_lib/use-change';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import type { Stage } from '@/server/papers/stage';
import type { Kind } from '@/server/sets/schedule';
import { useDeadline } from './clock';

export function StartPaper({ setId, kind }: { setId: string; kind: Kind }): ReactNode {
  const starting = useChange(() => api.papers.start.mutate({ setId }));
  return (
    <>
      <Failure error={starting.error} />
      <Button
        className="button-primary button-large"
        busy={starting.isBusy}
        icon={<ArrowRight className="size-4" />}
        onClick={() => starting.make()}
      >
        Start the {kind}
      </Button>
    </>
  );
}

/** Keeps the page up to date as the set opens, closes, opens again or is released. */
export function WatchStage({ setId, stage }: { setId: string; stage: Stage }): ReactNode {
  useDeadline(setId, stage);
  return null;
}
