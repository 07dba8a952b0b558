import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';

export interface TokenParams {
  readonly params: Promise<{ readonly token: string }>;
}

/** For a page whose address is a secret. */
export function secretPage(title: string): Metadata {
  return { title, referrer: 'strict-origin', robots: { index: false } };
}

export function DeadLink({ remedy }: { remedy: string }): ReactNode {
  return (
    <>
      <h1 className="title">This link no longer works</h1>
      <p className="text-muted">
        It has been used, has expired, was withdrawn, or was not copied whole. {remedy}
      </p>
      <Link href="/sign-in?next=/courses" prefetch={false} className="button">
        Go to your courses
      </Link>
    </>
  );
}
