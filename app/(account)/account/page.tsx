import { Download } from 'lucide-react';
import type { Metadata } from 'next';
import Link from 'next/link';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { currentViewer } from '@/app/_lib/server';
import { DeleteForm } from './delete-form';
import { SignOutButton } from './sign-out-button';

export const metadata: Metadata = { title: 'Account' };

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="space-y-3 border-t border-line pt-5">
      <h2 className="subtitle">{title}</h2>
      {children}
    </section>
  );
}

export default async function AccountPage(): Promise<ReactNode> {
  const viewer = await currentViewer();
  if (!viewer) redirect('/sign-in');
  return (
    <>
      <h1 className="title">Account</h1>
      {viewer.isGuest ? (
        <>
          <p className="text-muted">
            You are a guest, so only this browser can reach your work. With an account, any can.
          </p>
          <Link href="/sign-up" className="button button-primary">
            Create an account
          </Link>
        </>
      ) : (
        <>
          <div className="wrap-anywhere">
            <p className="font-medium">{viewer.name}</p>
            <p className="text-muted">{viewer.email}</p>
          </div>
          <SignOutButton />
        </>
      )}
      <Part title="Your data">
        <p className="text-sm leading-relaxed text-muted">
          One JSON file holds your profile, options, notes, cards and their schedules, every review,
          the lessons that you have read, your quizzes and answers with their programs, and your
          course work as far as it has been released.
        </p>
        <a href="/api/account/data" download className="button">
          Download your data
          <Download className="size-4" />
        </a>
      </Part>
      <Part title="Delete your account">
        <p className="text-sm leading-relaxed text-muted">
          This removes all of that for good, and signs you out everywhere. Work submitted to a
          course stays in that course’s records, under your name on its roster.
        </p>
        <DeleteForm hasPassword={!viewer.isGuest} />
      </Part>
    </>
  );
}
