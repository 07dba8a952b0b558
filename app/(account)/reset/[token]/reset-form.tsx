'use client';
import { useMutation } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, auth, messageOf } from '@/app/_lib/client';
import { submitting, type Field } from '@/app/_lib/form';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { InputField } from '@/app/_ui/labelled';
import { PASSWORD_LENGTH } from '@/server/auth/credentials';

export function ResetForm({ token, email }: { token: string; email: string }): ReactNode {
  const { mutate, isPending, isSuccess, error } = useMutation({
    async mutationFn(field: Field) {
      const password = field('password');
      await api.admin.resetPassword.mutate({ token, password });
      return auth.signIn.email({ email, password });
    },
    // The password is set even if the sign-in is refused, after too many tries at the old one.
    onSuccess: (signedIn) => location.replace(signedIn.error ? '/sign-in' : '/'),
  });
  return (
    <form method="post" className="space-y-4" onSubmit={submitting(mutate)}>
      <InputField label="Email" autoComplete="username" value={email} readOnly />
      <InputField
        label="New password"
        name="password"
        type="password"
        autoComplete="new-password"
        minLength={PASSWORD_LENGTH.min}
        hint={`At least ${PASSWORD_LENGTH.min} characters.`}
        required
      />
      {error && <Alert>{messageOf(error)}</Alert>}
      <Button
        type="submit"
        className="button-primary w-full"
        busy={isPending || isSuccess}
        icon={<ArrowRight className="size-4" />}
      >
        Set the password
      </Button>
    </form>
  );
}
