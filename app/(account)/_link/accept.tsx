'use client';
import { useMutation } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api, auth, messageOf, succeed } from '@/app/_lib/client';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { CredentialsForm, type Purpose } from '../credentials-form';

export type Offer =
  | { readonly kind: 'setup' | 'instructor' | 'invitation'; readonly token: string }
  | { readonly kind: 'code'; readonly code: string };

/** Resolves to the page that it leads to. */
async function take(offer: Offer): Promise<string> {
  if (offer.kind === 'code') return `/courses/${await api.courses.join.mutate(offer)}`;
  if (offer.kind === 'invitation') {
    return `/courses/${await api.courses.acceptInvitation.mutate(offer)}`;
  }
  await api.admin.acceptLink.mutate({ purpose: offer.kind, token: offer.token });
  return '/courses';
}

export interface AcceptProps {
  readonly offer: Offer;
  /** The words on the button, for someone who is signed in. */
  readonly action: string;
  /** The address of the account that is signed in, if one is. */
  readonly account: string | null;
  readonly name?: string;
  readonly email?: string;
}

/** One step, whether the visitor is signed in, has an account, or has none. */
export function Accept({ offer, action, account, name, email }: AcceptProps): ReactNode {
  const [purpose, setPurpose] = useState<Purpose>('sign-up');
  // Full loads, so that nothing cached for the previous visitor is left.
  const accept = useMutation({
    mutationFn: () => take(offer),
    onSuccess: (page) => location.replace(page),
  });
  const signOut = useMutation({
    mutationFn: () => succeed(auth.signOut()),
    onSuccess: () => location.reload(),
  });

  if (account === null && accept.isIdle) {
    const isNew = purpose === 'sign-up';
    return (
      <>
        <CredentialsForm
          purpose={purpose}
          invited={{ name, email, onSignedIn: () => accept.mutate() }}
        />
        <Button
          className="button-quiet w-full"
          onClick={() => setPurpose(isNew ? 'sign-in' : 'sign-up')}
        >
          {isNew ? 'I have an account already' : 'I have no account yet'}
        </Button>
      </>
    );
  }
  const error = signOut.error ?? accept.error;
  return (
    <>
      <p className="text-sm wrap-anywhere text-muted">
        You are signed in{account && ` as ${account}`}.
      </p>
      {error && <Alert>{messageOf(error)}</Alert>}
      <Button
        className="button-primary w-full"
        busy={accept.isPending || accept.isSuccess}
        icon={<ArrowRight className="size-4" />}
        onClick={() => accept.mutate()}
      >
        {action}
      </Button>
      <Button className="button-quiet w-full" onClick={() => signOut.mutate()}>
        Use another account
      </Button>
    </>
  );
}
