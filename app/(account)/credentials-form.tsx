'use client';
import { useMutation } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_EMAIL_LENGTH, MAX_NAME_LENGTH, PASSWORD_LENGTH } from '@/server/auth/credentials';
import { auth, messageOf, succeed } from '../_lib/client';
import { Alert } from '../_ui/alert';
import { Button } from '../_ui/button';
import { InputField } from '../_ui/labelled';

type Purpose = 'sign-in' | 'sign-up';

function send(purpose: Purpose, form: FormData): Promise<void> {
  const text = (name: string): string => {
    const value = form.get(name);
    return typeof value === 'string' ? value : '';
  };
  const credentials = { email: text('email'), password: text('password') };
  return succeed(
    purpose === 'sign-in'
      ? auth.signIn.email(credentials)
      : auth.signUp.email({ ...credentials, name: text('name').trim() }),
  );
}

export function CredentialsForm({ purpose }: { purpose: Purpose }): ReactNode {
  const isNew = purpose === 'sign-up';
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: (form: FormData) => send(purpose, form),
    // A full load, so that nothing cached for the previous visitor is left.
    onSuccess: () => location.replace('/history'),
  });
  return (
    <form
      method="post"
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        mutate(new FormData(event.currentTarget));
      }}
    >
      {isNew && (
        <InputField
          label="Name (optional)"
          name="name"
          autoComplete="name"
          maxLength={MAX_NAME_LENGTH}
        />
      )}
      <InputField
        label="Email"
        name="email"
        type="email"
        autoComplete="username"
        maxLength={MAX_EMAIL_LENGTH}
        required
      />
      <InputField
        label="Password"
        name="password"
        type="password"
        autoComplete={isNew ? 'new-password' : 'current-password'}
        minLength={isNew ? PASSWORD_LENGTH.min : undefined}
        hint={isNew ? `At least ${PASSWORD_LENGTH.min} characters.` : undefined}
        required
      />
      {error && <Alert>{messageOf(error)}</Alert>}
      <Button
        type="submit"
        className="button-primary w-full"
        busy={isPending || isSuccess}
        icon={<ArrowRight className="size-4" />}
      >
        {isNew ? 'Create account' : 'Sign in'}
      </Button>
    </form>
  );
}
