import type { ReactNode } from 'react';
import { readPublic } from '@/app/_lib/server';
import { DeadLink, secretPage, type TokenParams } from '../../_link/dead-link';
import { OfferPage } from '../../_link/offer-page';

export const metadata = secretPage('Set up');

export default async function SetupPage({ params }: TokenParams): Promise<ReactNode> {
  const { token } = await params;
  const link = await readPublic((api) => api.admin.openLink({ purpose: 'setup', token }));
  if (!link) {
    return <DeadLink remedy="While there is no administrator, each start prints a new one." />;
  }
  return (
    <OfferPage
      title="Set up Specimen"
      offer={{ kind: 'setup', token }}
      action="Become the administrator"
    >
      This account will be the administrator. It can create courses, invite instructors and issue
      password-reset links.
    </OfferPage>
  );
}
