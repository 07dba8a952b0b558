import Link from 'next/link';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { currentViewer } from '../_lib/server';
import { NavLink } from '../_ui/nav-link';

export const metadata: Metadata = { title: 'History' };

export default async function HistoryLayout(props: { children: ReactNode }): Promise<ReactNode> {
  const viewer = await currentViewer();
  return (
    <div className="mx-auto max-w-4xl space-y-5 sm:pt-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="title">History</h1>
        <nav aria-label="History" className="flex gap-1">
          <NavLink href="/history" exact>
            Questions
          </NavLink>
          <NavLink href="/history/quizzes">Quizzes</NavLink>
        </nav>
      </div>
      {viewer?.isGuest && (
        <p className="text-muted">
          You are a guest, so only this browser can open your history.{' '}
          <Link href="/sign-up" className="link">
            Create an account
          </Link>{' '}
          to take it with you.
        </p>
      )}
      {props.children}
    </div>
  );
}
