import { ArrowRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { counted, pointsOf } from '@/app/_lib/format';
import { readOrNotFound, type IdParams } from '@/app/_lib/server';
import { questionTypes, topics } from '@/content';
import { AddItems } from './_builder/add-items';
import { ItemRow } from './_builder/item-row';
import { SetActions } from './_builder/set-actions';
import { loadSet } from './load';

export default async function QuestionsPage({ params }: IdParams): Promise<ReactNode> {
  const { id: setId, course, role, phase, items, points } = await loadSet((await params).id);
  const isInstructor = role === 'instructor';
  const isEditable = isInstructor && phase === 'draft';
  const courses = isInstructor ? await readOrNotFound((api) => api.sets.copyTargets()) : [];
  return (
    <>
      {isEditable && <AddItems setId={setId} topics={topics} types={questionTypes} />}
      <section aria-labelledby="questions" className="card">
        <div className="panel-bar flex-wrap">
          <h2 id="questions" className="font-semibold">
            {counted(items.length, 'question')}, {pointsOf(points)}
          </h2>
          {isEditable && items.length > 0 && (
            <Link
              href={`/sets/${setId}/schedule`}
              prefetch={false}
              className="button button-primary"
            >
              Schedule and publish
              <ArrowRight className="size-4" />
            </Link>
          )}
        </div>
        {items.length === 0 && (
          <p className="p-5 text-muted">The questions that you add appear here.</p>
        )}
        <ol className="divide-y divide-line">
          {items.map((item) => (
            <ItemRow
              key={item.id}
              {...{ setId, item, isEditable }}
              mayPreview={isInstructor}
              length={items.length}
            />
          ))}
        </ol>
      </section>
      {isInstructor && (
        <SetActions
          setId={setId}
          courseId={course.id}
          courses={courses}
          isDraft={phase === 'draft'}
        />
      )}
    </>
  );
}
