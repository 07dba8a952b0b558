'use client';
import type { ReactNode } from 'react';
import type { Overview } from '@/server/admin/router';
import type { SiteRole } from '@/server/auth/site-role';
import { formatInstant } from '@/server/courses/dates';
import { api } from '../_lib/client';
import { useHydrated } from '../_lib/hooks';
import { Button } from '../_ui/button';
import { ConfirmButton } from '../_ui/confirm-button';
import { Failure } from '../_ui/failure';
import { useChange } from '@/app/_lib/use-change';

const PURPOSE_NAMES = { setup: 'Set-up', instructor: 'Invitation', reset: 'Password reset' };

const CONSEQUENCES: Record<SiteRole, string> = {
  administrator: 'They will be able to invite instructors, and to reset anybody’s password.',
  instructor: 'They will be able to create courses, but not to open this page.',
  learner: 'They will keep the courses that they have, but can create no more.',
};

function Row(props: { title: string; detail: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-2.5">
      <div className="min-w-0 wrap-anywhere">
        <p className="font-medium">{props.title}</p>
        <p className="text-sm text-muted">{props.detail}</p>
      </div>
      <div className="flex flex-wrap gap-2">{props.children}</div>
    </li>
  );
}

export function OpenLinks({ links }: Pick<Overview, 'links'>): ReactNode {
  const { make, isBusy, error } = useChange((id: string) => api.admin.revokeLink.mutate({ id }));
  const zone = useHydrated() ? Intl.DateTimeFormat().resolvedOptions().timeZone : 'UTC';
  if (links.length === 0) return <p className="text-muted">There are none.</p>;
  return (
    <>
      <Failure error={error} />
      <ul className="divide-y divide-line">
        {links.map(({ id, purpose, label, expiresAt }) => (
          <Row
            key={id}
            title={`${PURPOSE_NAMES[purpose]} for ${label}`}
            detail={`Expires ${formatInstant(expiresAt, zone)}`}
          >
            <Button
              aria-label={`Revoke the link for ${label}`}
              busy={isBusy}
              onClick={() => make(id)}
            >
              Revoke
            </Button>
          </Row>
        ))}
      </ul>
    </>
  );
}

export function Staff({ staff }: Pick<Overview, 'staff'>): ReactNode {
  const { make, isBusy, error } = useChange((input: { userId: string; role: SiteRole }) =>
    api.admin.setRole.mutate(input),
  );
  function offer(
    label: string,
    { id, email }: Overview['staff'][number],
    role: SiteRole,
  ): ReactNode {
    return (
      <ConfirmButton
        label={label}
        question={`Change the role of ${email}?`}
        busy={isBusy}
        onConfirm={() => make({ userId: id, role })}
      >
        <p>{CONSEQUENCES[role]}</p>
      </ConfirmButton>
    );
  }
  return (
    <>
      <Failure error={error} />
      <ul className="divide-y divide-line">
        {staff.map((account) => (
          <Row
            key={account.id}
            title={account.name || account.email}
            detail={`${account.email} · ${account.role}`}
          >
            {account.role === 'administrator'
              ? offer('Make an instructor', account, 'instructor')
              : offer('Make an administrator', account, 'administrator')}
            {offer('Revoke', account, 'learner')}
          </Row>
        ))}
      </ul>
    </>
  );
}
