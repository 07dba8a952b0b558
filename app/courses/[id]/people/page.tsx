import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { readOrNotFound, type IdParams } from '@/app/_lib/server';
import { STAFF } from '@/server/courses/access';
import { loadCourseAs } from '../load';
import { CourseCode } from './course-code';
import { Invitations } from './invitations';
import { PeopleList } from './people-list';

export const metadata: Metadata = { title: 'People' };

export default async function PeoplePage({ params }: IdParams): Promise<ReactNode> {
  const { id: courseId, role } = await loadCourseAs((await params).id, STAFF);
  const { people, code } = await readOrNotFound((api) => api.courses.people({ courseId }));
  const mayChange = role === 'instructor';
  return (
    <>
      {mayChange && (
        <div className="grid items-start gap-6 lg:grid-cols-[3fr_2fr]">
          <Invitations courseId={courseId} people={people} />
          <CourseCode courseId={courseId} code={code} />
        </div>
      )}
      <PeopleList courseId={courseId} people={people} mayChange={mayChange} />
    </>
  );
}
