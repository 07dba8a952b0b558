import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { readPublic } from '@/app/_lib/server';
import { DeadLink, secretPage, type TokenParams } from '../../_link/dead-link';
import { OfferPage } from '../../_link/offer-page';

export const metadata = secretPage('Invitation');

export default async function InvitationPage({ params }: TokenParams): Promise<ReactNode> {
  const { token } = await params;
  const invitation = await readPublic((api) => api.courses.openInvitation({ token }));
  if (!invitation) {
    return (
      <DeadLink remedy="If you have used it, sign in. If not, ask your instructor for a new one." />
    );
  }
  const { course, name, email, role, state } = invitation;
  if (state === 'yours') redirect(`/courses/${course.id}`);
  return (
    <OfferPage
      title={`Join ${course.title}`}
      offer={{ kind: 'invitation', token }}
      action="Join the course"
      name={name}
      email={email ?? undefined}
    >
      This invitation is for the {role} <strong className="font-medium text-ink">{name}</strong>. If
      that is not you, leave it and tell the instructor.
    </OfferPage>
  );
}
