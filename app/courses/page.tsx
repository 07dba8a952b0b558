import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { currentViewer, read } from '../_lib/server';
import { RowLink, RowList } from '../_ui/row-link';
import { CourseForm } from './_parts/course-form';
import { Panel } from '@/app/_ui/panel';
import { Chip } from './_parts/chip';
import { ROLE_NAMES } from './_parts/roles';
import { JoinForm } from './join-form';

export const metadata: Metadata = { title: 'Courses' };

export default async function CoursesPage(): Promise<ReactNode> {
  const viewer = await currentViewer();
  const courses = (await read((api) => api.courses.list())) ?? [];
  const hasAccount = viewer?.isGuest === false;
  const mayCreate = hasAccount && viewer.role !== 'learner';
  return (
    <div className="mx-auto max-w-4xl space-y-6">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="title">Courses</h1>
        {viewer?.role === 'administrator' && (
          <Link href="/admin" prefetch={false} className="button">
            Administration
          </Link>
        )}
      </div>
      {courses.length > 0 ? (
        <RowList label="Your courses">
          {courses.map(({ id, title, zone, role }) => (
            <RowLink
              key={id}
              href={`/courses/${id}`}
              title={<span className="wrap-anywhere">{title}</span>}
              detail={zone.replaceAll('_', ' ')}
              aside={<Chip>{ROLE_NAMES[role]}</Chip>}
            />
          ))}
        </RowList>
      ) : hasAccount ? (
        <p className="text-muted">You are in no course yet.</p>
      ) : (
        <p className="text-muted">
          <Link href="/sign-in?next=/courses" className="link">
            Sign in
          </Link>{' '}
          to see your courses, or join one with its code.
        </p>
      )}
      <div className="grid items-start gap-6 md:grid-cols-2">
        {mayCreate && (
          <Panel title="New course">
            <CourseForm />
          </Panel>
        )}
        <Panel title="Join a course">
          <JoinForm hasAccount={hasAccount} />
        </Panel>
      </div>
    </div>
  );
}
