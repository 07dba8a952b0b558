import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import type { IdParams } from '@/app/_lib/server';
import { INSTRUCTORS } from '@/server/courses/access';
import { CourseForm } from '../../_parts/course-form';
import { Panel } from '@/app/_ui/panel';
import { loadCourseAs } from '../load';

export const metadata: Metadata = { title: 'Settings' };

export default async function SettingsPage({ params }: IdParams): Promise<ReactNode> {
  const course = await loadCourseAs((await params).id, INSTRUCTORS);
  return (
    <div className="max-w-xl">
      <Panel title="Settings">
        <CourseForm course={course} />
      </Panel>
    </div>
  );
}
