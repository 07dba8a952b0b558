import { ArrowRight } from 'lucide-react';
import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { counted, formatNumber } from '@/app/_lib/format';
import { RowLink, RowList } from '@/app/_ui/row-link';
import { sum } from '@/content/kit/lists';
import { COURSE, lessonPath, loadLessonsRead } from '../course';
import { ReadBadge } from '../read-badge';

export const metadata: Metadata = { title: 'Lessons' };

export default async function LessonsPage(): Promise<ReactNode> {
  const read = await loadLessonsRead();
  const next = COURSE.find(({ id }) => !read.includes(id));
  const hours = Math.round(sum(COURSE.map(({ minutes }) => minutes)) / 30) / 2;
  return (
    <div className="mx-auto max-w-3xl space-y-6 sm:pt-4">
      <div className="space-y-2">
        <h1 className="title">Lessons</h1>
        <p className="text-muted">
          How compilers implement generics, for a reader who knows how they are type-checked. The{' '}
          {counted(COURSE.length, 'lesson')} take about {formatNumber(hours)} hours, with their
          exercises.
        </p>
      </div>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Link
          href={next ? lessonPath(next) : '/review'}
          prefetch={false}
          className="button button-primary"
        >
          {next
            ? `${read.length === 0 ? 'Begin' : 'Go on'} with ${next.title}`
            : 'Review the cards'}
          <ArrowRight className="size-4" />
        </Link>
        {read.length > 0 && (
          <p className="text-sm text-muted">
            {read.length} of {COURSE.length} read
          </p>
        )}
      </div>
      <RowList label="Lessons">
        {COURSE.map((lesson) => (
          <RowLink
            key={lesson.id}
            href={lessonPath(lesson)}
            title={`${lesson.number}. ${lesson.title}`}
            detail={lesson.summary}
            aside={
              <span className="flex shrink-0 items-center gap-x-3 gap-y-1 max-sm:flex-col">
                {read.includes(lesson.id) && <ReadBadge />}
                <span className="text-sm text-muted tabular-nums">{lesson.minutes} min</span>
              </span>
            }
          />
        ))}
      </RowList>
    </div>
  );
}
