import type { ReactNode } from 'react';
import { readPublic } from '@/app/_lib/server';
import { DeadLink, secretPage, type TokenParams } from '../../_link/dead-link';
import { ResetForm } from './reset-form';

export const metadata = secretPage('New password');

export default async function ResetPage({ params }: TokenParams): Promise<ReactNode> {
  const { token } = await params;
  const link = await readPublic((api) => api.admin.openLink({ purpose: 'reset', token }));
  if (!link) return <DeadLink remedy="Ask the administrator for a new one." />;
  return (
    <>
      <h1 className="title">Choose a new password</h1>
      <p className="text-muted">You will be signed in here, and signed out everywhere else.</p>
      <ResetForm token={token} email={link.label} />
    </>
  );
}
