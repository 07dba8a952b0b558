'use client';
import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { auth, messageOf, succeed } from '@/app/_lib/client';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';

export function SignOutButton(): ReactNode {
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => succeed(auth.signOut()),
    onSuccess: () => location.replace('/'),
  });
  return (
    <>
      {error && <Alert>{messageOf(error)}</Alert>}
      <Button busy={isPending} icon={<LogOut className="size-4" />} onClick={() => mutate()}>
        Sign out
      </Button>
    </>
  );
}
