import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { currentViewer, readOrNotFound } from '../_lib/server';
import { Panel } from '@/app/_ui/panel';
import { IssueLink } from './issue-link';
import { OpenLinks, Staff } from './lists';

export const metadata: Metadata = { title: 'Administration' };

export default async function AdminPage(): Promise<ReactNode> {
  const viewer = await currentViewer();
  if (!viewer || viewer.isGuest) redirect('/sign-in?next=/admin');
  if (viewer.role !== 'administrator') notFound();
  const { staff, links } = await readOrNotFound((api) => api.admin.overview());
  return (
    <div className="mx-auto max-w-4xl space-y-6">
      <h1 className="title">Administration</h1>
      <p className="text-muted">
        Specimen sends no mail: you pass each link on yourself. A link works once, and is shown only
        when you make it.
      </p>
      <div className="grid items-start gap-6 md:grid-cols-2">
        <Panel title="Invite an instructor">
          <IssueLink purpose="instructor" />
        </Panel>
        <Panel title="Reset a password">
          <IssueLink purpose="reset" />
        </Panel>
      </div>
      <Panel title="Links not yet used">
        <OpenLinks links={links} />
      </Panel>
      <Panel title="Who can create courses">
        <Staff staff={staff} />
      </Panel>
    </div>
  );
}
