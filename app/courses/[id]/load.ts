import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import { currentViewer, readOrNotFound } from '@/app/_lib/server';
import type { Role } from '@/server/courses/access';
import type { Course } from '@/server/courses/courses';

export const loadCourse = cache(async (courseId: string): Promise<Course> => {
  const viewer = await currentViewer();
  if (!viewer || viewer.isGuest) redirect(`/sign-in?next=/courses/${encodeURIComponent(courseId)}`);
  return readOrNotFound((api) => api.courses.get({ courseId }));
});

/** For a page that only some of the members have. */
export async function loadCourseAs(courseId: string, allowed: readonly Role[]): Promise<Course> {
  const course = await loadCourse(courseId);
  return allowed.includes(course.role) ? course : notFound();
}
