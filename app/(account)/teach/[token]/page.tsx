import type { ReactNode } from 'react';
import { readPublic } from '@/app/_lib/server';
import { DeadLink, secretPage, type TokenParams } from '../../_link/dead-link';
import { OfferPage } from '../../_link/offer-page';

export const metadata = secretPage('Teach with Specimen');

export default async function TeachPage({ params }: TokenParams): Promise<ReactNode> {
  const { token } = await params;
  const link = await readPublic((api) => api.admin.openLink({ purpose: 'instructor', token }));
  if (!link) return <DeadLink remedy="Ask the administrator for a new one." />;
  return (
    <OfferPage
      title="Teach with Specimen"
      offer={{ kind: 'instructor', token }}
      action="Become an instructor"
      name={link.label}
    >
      This invitation is for {link.label}. It lets one account create courses.
    </OfferPage>
  );
}
