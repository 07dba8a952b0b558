import type { ReactNode } from 'react';
import { secretPage } from '../../_link/dead-link';
import { OfferPage } from '../../_link/offer-page';

export const metadata = secretPage('Join a course');

/** It does not say whether the code is good, which would let anyone guess without limit. */
export default async function JoinPage(props: {
  params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const { code } = await props.params;
  return (
    <OfferPage title="Join a course" offer={{ kind: 'code', code }} action="Join the course">
      You will join as a learner, under the name of your account. If you were sent a personal
      invitation, use that instead.
    </OfferPage>
  );
}
