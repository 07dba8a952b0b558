'use client';
import { Dices, Pin, PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { useChange } from '@/app/_lib/use-change';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';

export function SampleTools(props: {
  setId: string;
  itemId: string;
  isPinned: boolean;
}): ReactNode {
  const { isPinned, ...item } = props;
  const rerolling = useChange(() => api.sets.reroll.mutate(item));
  const pinning = useChange(() => api.sets.adjustItem.mutate({ ...item, pinned: !isPinned }));
  const PinIcon = isPinned ? PinOff : Pin;
  return (
    <>
      <Button
        busy={rerolling.isBusy}
        icon={<Dices className="size-4" />}
        onClick={() => rerolling.make()}
      >
        Reroll
      </Button>
      <Button
        busy={pinning.isBusy}
        icon={<PinIcon className="size-4" />}
        onClick={() => pinning.make()}
      >
        {isPinned ? 'Unpin' : 'Pin'}
      </Button>
      <Failure error={rerolling.error ?? pinning.error} />
    </>
  );
}
