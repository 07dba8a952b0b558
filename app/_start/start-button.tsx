'use client';
import { useMutation } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useRef, useTransition, type ReactNode } from 'react';
import type { Served } from '@/server/attempts/schemas';
import type { Drill } from '@/server/practice/practice';
import { api, asLearner, messageOf } from '../_lib/client';
import { newRequestId } from '../_lib/request-id';
import { Alert } from '../_ui/alert';
import { Button } from '../_ui/button';

export type Destination =
  | { readonly kind: 'new-quiz'; readonly topic?: string }
  | { readonly kind: 'quiz-question'; readonly id: string; readonly position: number }
  | { readonly kind: 'practice'; readonly drill: Drill };

function serve(to: Destination, requestId: string): Promise<Served> {
  switch (to.kind) {
    case 'new-quiz':
      return asLearner(() => api.quizzes.start.mutate({ requestId, topic: to.topic }));
    case 'quiz-question':
      return api.quizzes.open.mutate({ id: to.id, position: to.position });
    case 'practice':
      return asLearner(() => api.practice.start.mutate({ requestId, drill: to.drill }));
  }
}

interface StartButtonProps {
  readonly to: Destination;
  /** For a page that shows the question which its address names, as `?question=`. */
  readonly staysOnPage?: boolean;
  readonly className?: string;
  readonly 'aria-label'?: string;
  readonly children: ReactNode;
}

/** Has a question served, then goes to it. However often it is pressed, that is one question. */
export function StartButton({ to, staysOnPage, ...button }: StartButtonProps): ReactNode {
  const router = useRouter();
  const requestId = useRef<string>(null);
  const [isLeaving, leave] = useTransition();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => serve(to, (requestId.current ??= newRequestId())),
    onSuccess: ({ attemptId }) =>
      leave(() => {
        if (staysOnPage) router.replace(`?question=${attemptId}`, { scroll: false });
        else router.push(`/questions/${attemptId}`);
        // The pages that Back leads to have changed: they must not come from the router's cache.
        router.refresh();
      }),
  });
  return (
    <>
      <Button
        {...button}
        icon={<ArrowRight className="size-4" />}
        busy={isPending || isLeaving}
        onClick={() => mutate()}
      />
      {error && (
        <div className="order-last col-span-full basis-full">
          <Alert>{messageOf(error)}</Alert>
        </div>
      )}
    </>
  );
}
