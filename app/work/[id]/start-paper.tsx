import { useMutation } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import type { Paper } from '@/server/papers/view';
import type { Kind } from '@/server/sets/schedule';

interface StartProps {
  readonly setId: string;
  readonly kind: Kind;
  readonly onStarted: (paper: Paper) => void;
}

export function StartPaper({ setId, kind, onStarted }: StartProps): ReactNode {
  const starting = useMutation({
    mutationFn: () => api.papers.start.mutate({ setId }),
    onSuccess: onStarted,
  });
  return (
    <>
      <Failure error={starting.error} />
      <Button
        className="button-primary button-large"
        busy={starting.isPending || starting.isSuccess}
        icon={<ArrowRight className="size-4" />}
        onClick={() => starting.mutate()}
      >
        Start the {kind}
      </Button>
    </>
  );
}
