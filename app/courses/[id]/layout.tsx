import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { IdParams } from '@/app/_lib/server';
import { NavLink } from '@/app/_ui/nav-link';
import { loadCourse } from './load';

export async function generateMetadata({ params }: IdParams): Promise<Metadata> {
  const { title } = await loadCourse((await params).id);
  return { title: { default: title, template: `%s · ${title.replaceAll('%s', '% s')}` } };
}

export default async function CourseLayout(
  props: IdParams & { children: ReactNode },
): Promise<ReactNode> {
  const { id, title, role } = await loadCourse((await props.params).id);
  const home = `/courses/${id}`;
  return (
    <div className="mx-auto max-w-6xl space-y-6">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0">
          <Link
            href="/courses"
            prefetch={false}
            className="eyebrow inline-block py-1 hover:text-ink"
          >
            Courses
          </Link>
          <h1 className="title wrap-anywhere">{title}</h1>
        </div>
        {role !== 'learner' && (
          <nav aria-label="Course" className="flex flex-wrap max-sm:-mx-2 sm:gap-1">
            <NavLink href={home} exact>
              Sets
            </NavLink>
            <NavLink href={`${home}/people`}>People</NavLink>
            <NavLink href={`${home}/grades`}>Grades</NavLink>
            <NavLink href={`${home}/audit`}>Audit log</NavLink>
            {role === 'instructor' && <NavLink href={`${home}/settings`}>Settings</NavLink>}
          </nav>
        )}
      </div>
      {props.children}
    </div>
  );
}
