import type { Metadata } from 'next';
import Link from 'next/link';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { currentViewer } from '@/app/_lib/server';

export const metadata: Metadata = { title: 'Account deleted' };

export default async function DeletedPage(): Promise<ReactNode> {
  if (await currentViewer()) redirect('/account');
  return (
    <>
      <h1 className="title">Your account is deleted</h1>
      <p className="text-muted">
        Your cards, reviews and answers are gone, and you are signed out.
      </p>
      <Link href="/" className="button">
        Back to the start
      </Link>
    </>
  );
}
