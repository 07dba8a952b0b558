'use client';
import type { ReactNode } from 'react';
import { api } from '../_lib/client';
import { submitting, type Field } from '../_lib/form';
import { Button } from '../_ui/button';
import { Failure } from '../_ui/failure';
import { InputField } from '../_ui/labelled';
import { LoopbackWarning, SecretLink } from '../courses/_parts/secret-link';
import { useChange } from '@/app/_lib/use-change';

const KINDS = {
  instructor: {
    input: { label: 'Their name', hint: 'The link lets one account create courses.' },
    action: 'Make an invitation',
    result: 'Invitation',
    issue: (label: string): Promise<string> => api.admin.inviteInstructor.mutate({ label }),
  },
  reset: {
    input: {
      label: 'The account’s email',
      hint: 'Whoever holds the link gets the account, so make sure who is asking.',
      type: 'email',
    },
    action: 'Make a reset link',
    result: 'Reset link',
    issue: (email: string): Promise<string> => api.admin.offerReset.mutate({ email }),
  },
};

export function IssueLink({ purpose }: { purpose: keyof typeof KINDS }): ReactNode {
  const { input, action, result, issue } = KINDS[purpose];

  const {
    make,
    isBusy,
    error,
    result: issued,
  } = useChange(async (field: Field) => {
    const who = field('who');
    return { who, link: await issue(who) };
  });
  return (
    <form method="post" className="space-y-3" onSubmit={submitting(make)}>
      <InputField {...input} name="who" autoComplete="off" required />
      <Failure error={error} />
      <Button type="submit" busy={isBusy}>
        {action}
      </Button>
      <div role="status" className="space-y-3 wrap-anywhere empty:hidden">
        {issued && (
          <>
            <SecretLink label={`${result} for ${issued.who}`} link={issued.link} />
            <LoopbackWarning link={issued.link} />
          </>
        )}
      </div>
    </form>
  );
}
