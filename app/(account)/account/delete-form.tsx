'use client';
import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { api, messageOf } from '@/app/_lib/client';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { CheckField, InputField } from '@/app/_ui/labelled';

export function DeleteForm({ hasPassword }: { hasPassword: boolean }): ReactNode {
  const password = useRef<HTMLInputElement>(null);
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: () => api.account.delete.mutate({ password: password.current?.value }),
    // A full load, so that nothing cached of them is left.
    onSuccess: () => location.replace('/account/deleted'),
  });
  return (
    <form
      method="post"
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        mutate();
      }}
    >
      {hasPassword && (
        <InputField
          label="Password"
          type="password"
          autoComplete="current-password"
          required
          ref={password}
        />
      )}
      <CheckField label="I understand that this cannot be undone" required />
      {error && <Alert>{messageOf(error)}</Alert>}
      <Button
        type="submit"
        className="border-bad text-bad hover:bg-bad-soft"
        busy={isPending || isSuccess}
        icon={<Trash2 className="size-4" />}
      >
        Delete my account
      </Button>
    </form>
  );
}
