import { ArrowLeft, ArrowRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { reviewPath } from '@/app/_lib/tags';
import { TAGS } from '@/content/tags';
import { COURSE, lessonPath, type CourseLesson } from '../course';
import { MarkRead } from './mark-read';

export function Ending({ lesson, isRead }: { lesson: CourseLesson; isRead: boolean }): ReactNode {
  const { id, number, tags } = lesson;
  const [previous, next] = [COURSE[number - 2], COURSE[number]];
  return (
    <div className="measure mt-14 space-y-6">
      <section aria-labelledby="keep" className="card space-y-4 p-5">
        <h2 id="keep" className="subtitle">
          Keep what you have read
        </h2>
        <p className="text-muted">
          The cards ask for one fact each, and come back just before you would forget it.
        </p>
        <ul className="flex flex-wrap gap-2">
          {tags.map((tag) => (
            <li key={tag}>
              <Link href={reviewPath([tag])} prefetch={false} className="button">
                Review: {TAGS[tag]}
              </Link>
            </li>
          ))}
        </ul>
        <MarkRead lesson={id} isRead={isRead} onward={next ? lessonPath(next) : '/lessons'} />
      </section>
      <nav aria-label="Other lessons" className="flex flex-wrap justify-between gap-2">
        {previous && (
          <Link href={lessonPath(previous)} prefetch={false} className="button button-quiet">
            <ArrowLeft className="size-4" />
            <span className="sr-only">Previous:</span> {previous.title}
          </Link>
        )}
        {next && (
          <Link href={lessonPath(next)} prefetch={false} className="button button-quiet ml-auto">
            <span className="sr-only">Next:</span> {next.title}
            <ArrowRight className="size-4" />
          </Link>
        )}
      </nav>
    </div>
  );
}
