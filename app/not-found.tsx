import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Notice } from './_ui/notice';

export const metadata: Metadata = { title: 'Not found' };

export default function NotFound(): ReactNode {
  return (
    <Notice
      title="Nothing here"
      actions={
        <>
          <Link href="/" className="button button-primary">
            Go to the home page
          </Link>
          <Link href="/history" className="button">
            See your history
          </Link>
        </>
      }
    >
      This address leads nowhere, or to a question that is somebody else’s. If it is yours, sign in
      to the account that you answered it with.
    </Notice>
  );
}
