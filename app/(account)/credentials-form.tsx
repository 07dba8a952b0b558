'use client';
import { useMutation } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_EMAIL_LENGTH, MAX_NAME_LENGTH, PASSWORD_LENGTH } from '@/server/auth/credentials';
import { auth, messageOf, succeed } from '../_lib/client';
import { submitting, type Field } from '../_lib/form';
import { Alert } from '../_ui/alert';
import { Button } from '../_ui/button';
import { InputField } from '../_ui/labelled';

export type Purpose = 'sign-in' | 'sign-up';

function send(purpose: Purpose, field: Field): Promise<void> {
  const credentials = { email: field('email'), password: field('password') };
  return succeed(
    purpose === 'sign-in'
      ? auth.signIn.email(credentials)
      : auth.signUp.email({ ...credentials, name: field('name').trim() }),
  );
}

interface CredentialsFormProps {
  readonly purpose: Purpose;
  /** The page to open afterwards. */
  readonly next?: string;
  /** For someone who has followed a link: who they are thought to be, and what happens next. */
  readonly invited?: {
    readonly name?: string;
    readonly email?: string;
    readonly onSignedIn: () => void;
  };
}

export function CredentialsForm(props: CredentialsFormProps): ReactNode {
  const { purpose, next = '/history', invited } = props;
  const isNew = purpose === 'sign-up';
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: (field: Field) => send(purpose, field),
    // A full load, so that nothing cached for the previous visitor is left.
    onSuccess: invited?.onSignedIn ?? ((): void => location.replace(next)),
  });
  return (
    <form method="post" className="space-y-4" onSubmit={submitting(mutate)}>
      {isNew && (
        <InputField
          label={invited ? 'Name' : 'Name (optional)'}
          required={invited !== undefined}
          defaultValue={invited?.name?.slice(0, MAX_NAME_LENGTH)}
          name="name"
          autoComplete="name"
          maxLength={MAX_NAME_LENGTH}
        />
      )}
      <InputField
        label="Email"
        name="email"
        type="email"
        defaultValue={invited?.email}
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
