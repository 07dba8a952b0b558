import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { currentViewer } from '@/app/_lib/server';
import { SignOutButton } from './sign-out-button';

export const metadata: Metadata = { title: 'Account' };

export default async function AccountPage(): Promise<ReactNode> {
  const viewer = await currentViewer();
  if (!viewer || viewer.isGuest) redirect('/sign-in');
  return (
    <>
      <h1 className="title">Account</h1>
      <div className="wrap-anywhere">
        <p className="font-medium">{viewer.name}</p>
        <p className="text-muted">{viewer.email}</p>
      </div>
      <SignOutButton />
    </>
  );
}
