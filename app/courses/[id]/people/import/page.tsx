import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import type { IdParams } from '@/app/_lib/server';
import { INSTRUCTORS } from '@/server/courses/access';
import { loadCourseAs } from '../../load';
import { RosterImport } from './roster-import';

export const metadata: Metadata = { title: 'Import a roster' };

export default async function ImportPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await loadCourseAs((await params).id, INSTRUCTORS);
  return <RosterImport courseId={id} />;
}
