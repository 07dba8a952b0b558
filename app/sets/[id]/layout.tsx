import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { IdParams } from '@/app/_lib/server';
import { NavLink } from '@/app/_ui/nav-link';
import { KIND_NAMES, PhaseBadge } from '../badges';
import { loadSet } from './load';

export async function generateMetadata({ params }: IdParams): Promise<Metadata> {
  const { title } = (await loadSet((await params).id)).schedule;
  return { title: { default: title, template: `%s · ${title.replaceAll('%s', '')}` } };
}

export default async function SetLayout(
  props: IdParams & { children: ReactNode },
): Promise<ReactNode> {
  const { id, course, role, phase, schedule } = await loadSet((await props.params).id);
  const isInstructor = role === 'instructor';
  const isPublished = phase !== 'draft';
  const tabs = [
    { name: 'Paste', isShown: isInstructor && !isPublished },
    { name: 'Schedule', isShown: true },
    { name: 'Live', isShown: isPublished },
    { name: 'Marks', isShown: isPublished },
    { name: 'Statistics', isShown: isPublished },
    { name: 'Regrade', isShown: isPublished && isInstructor },
    { name: 'Export', isShown: isInstructor },
  ];
  return (
    <div className="mx-auto max-w-5xl space-y-5 has-data-wide:max-w-none">
      <div className="space-y-0.5">
        <p className="eyebrow wrap-anywhere">
          <Link href={`/courses/${course.id}`} prefetch={false} className="link">
            {course.title}
          </Link>{' '}
          · {KIND_NAMES[schedule.kind]}
        </p>
        <div className="flex items-center gap-3">
          <h1 className="title min-w-0 wrap-anywhere">{schedule.title}</h1>
          <PhaseBadge phase={phase} />
        </div>
      </div>
      <nav aria-label="Set" className="flex flex-wrap gap-1 border-b border-line pb-2">
        <NavLink href={`/sets/${id}`} exact>
          Questions
        </NavLink>
        {tabs
          .filter(({ isShown }) => isShown)
          .map(({ name }) => (
            <NavLink key={name} href={`/sets/${id}/${name.toLowerCase()}`}>
              {name}
            </NavLink>
          ))}
      </nav>
      {props.children}
    </div>
  );
}
