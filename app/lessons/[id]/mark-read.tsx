'use client';
import { useMutation } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTransition, type ReactNode } from 'react';
import { api, asLearner, messageOf } from '@/app/_lib/client';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';

interface MarkReadProps {
  readonly lesson: string;
  readonly isRead: boolean;
  /** Where to go once it is marked as read. */
  readonly onward: string;
}

export function MarkRead({ lesson, isRead, onward }: MarkReadProps): ReactNode {
  const router = useRouter();
  const [isMoving, move] = useTransition();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => asLearner(() => api.lessons.mark.mutate({ lesson, isRead: !isRead })),
    onSuccess: () =>
      move(() => {
        if (!isRead) router.push(onward);
        router.refresh();
      }),
  });
  return (
    <div className="space-y-3 border-t border-line pt-4">
      <Button
        className={isRead ? '' : 'button-primary'}
        icon={!isRead && <ArrowRight className="size-4" />}
        busy={isPending || isMoving}
        onClick={() => mutate()}
      >
        {isRead ? 'Mark as unread' : 'Mark as read and go on'}
      </Button>
      {error && <Alert>{messageOf(error)}</Alert>}
    </div>
  );
}
