import 'katex/dist/katex.min.css';
import './lesson.css';
import type { Metadata } from 'next';
import Link from 'next/link';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { readIfFound, type IdParams } from '@/app/_lib/server';
import { COURSE, loadLessonsRead, type CourseLesson } from '../course';
import { ReadBadge } from '../read-badge';
import { LessonBody } from './body';
import { Contents } from './contents';
import { Ending } from './ending';

interface LessonPageProps extends IdParams {
  /** The attempt that is open in the lesson. */
  readonly searchParams: Promise<{ readonly question?: string | string[] }>;
}

async function lessonIn({ params }: IdParams): Promise<CourseLesson> {
  const { id } = await params;
  return COURSE.find((lesson) => lesson.id === id) ?? notFound();
}

export async function generateMetadata(props: IdParams): Promise<Metadata> {
  const { title, summary } = await lessonIn(props);
  return { title, description: summary };
}

export default async function LessonPage(props: LessonPageProps): Promise<ReactNode> {
  const lesson = await lessonIn(props);
  const { question: id } = await props.searchParams;
  // An address may be shared, and its question is then somebody else's. The lesson still shows.
  const attempt =
    typeof id === 'string' ? await readIfFound((api) => api.attempts.get({ id })) : null;
  const isRead = (await loadLessonsRead()).includes(lesson.id);

  return (
    <div className="lesson grid-cols-[13rem_minmax(0,1fr)] grid-rows-[auto_1fr] gap-x-10 sm:pt-4 xl:grid">
      <header className="measure col-start-2 space-y-2">
        <p className="eyebrow">
          <Link href="/lessons" prefetch={false} className="link">
            Lessons
          </Link>{' '}
          · {lesson.number} of {COURSE.length} · {lesson.minutes} minutes
        </p>
        <div className="flex flex-wrap items-center gap-x-4">
          <h1 className="title sm:text-4xl">{lesson.title}</h1>
          {isRead && <ReadBadge />}
        </div>
        <p className="text-muted">{lesson.summary}</p>
      </header>
      <Contents sections={lesson.sections} />
      <div className="col-start-2">
        <LessonBody lesson={lesson} attempt={attempt} />
        <Ending lesson={lesson} isRead={isRead} />
      </div>
    </div>
  );
}
