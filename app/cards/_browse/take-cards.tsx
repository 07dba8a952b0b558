'use client';
import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api, asLearner, messageOf } from '@/app/_lib/client';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';

/** Looking at a page stores nothing, so a visitor has no cards until they ask for them. */
export function TakeCards(): ReactNode {
  const router = useRouter();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => asLearner(() => api.study.counts.query({ tags: [] })),
    onSuccess: () => router.refresh(),
  });
  return (
    <>
      <Button className="button-primary" busy={isPending} onClick={() => mutate()}>
        Take the cards
      </Button>
      {error && <Alert>{messageOf(error)}</Alert>}
    </>
  );
}
