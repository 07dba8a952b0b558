import Link from 'next/link';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { currentViewer } from '../_lib/server';
import { CredentialsForm, type Purpose } from './credentials-form';

const WORDS = {
  'sign-in': { title: 'Sign in', other: 'sign-up', otherPrompt: 'New here?' },
  'sign-up': { title: 'Create an account', other: 'sign-in', otherPrompt: 'Have an account?' },
} as const;

export interface NextQuery {
  readonly searchParams: Promise<{ readonly next?: string | string[] }>;
}

/** Only a plain path, so that a link to this page cannot lead on to another site. */
const OWN_PAGE = /^(\/[\w-]+)+$/;

export async function CredentialsPage(props: NextQuery & { purpose: Purpose }): Promise<ReactNode> {
  const wanted = (await props.searchParams).next;
  const next = typeof wanted === 'string' && OWN_PAGE.test(wanted) ? wanted : undefined;
  const viewer = await currentViewer();
  if (viewer && !viewer.isGuest) redirect(next ?? '/account');
  const { title, other, otherPrompt } = WORDS[props.purpose];
  return (
    <>
      <h1 className="title">{title}</h1>
      <p className="text-muted">
        {viewer
          ? 'What you have done as a guest comes with you.'
          : 'An account lets you open your history in any browser. You can practise without one.'}
      </p>
      <CredentialsForm purpose={props.purpose} next={next} />
      <p className="text-center text-sm text-muted">
        {otherPrompt}{' '}
        <Link href={next ? `/${other}?next=${next}` : `/${other}`} className="link">
          {WORDS[other].title}
        </Link>
      </p>
      {viewer && (
        <p className="text-center text-sm text-muted">
          Staying a guest?{' '}
          <Link href="/account" prefetch={false} className="link">
            Download or delete your data
          </Link>
        </p>
      )}
    </>
  );
}
