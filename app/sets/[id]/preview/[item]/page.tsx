import type { Metadata } from 'next';
import Link from 'next/link';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { readOrNotFound } from '@/app/_lib/server';
import { QuestionView } from '@/app/questions/[id]/question-view';
import { loadSet } from '../../load';
import { SampleTools } from './sample-tools';

export const metadata: Metadata = { title: 'Preview' };

export default async function PreviewPage(props: {
  params: Promise<{ id: string; item: string }>;
}): Promise<ReactNode> {
  const { id: setId, item: itemId } = await props.params;
  const { items, phase } = await loadSet(setId);
  const item = items.find(({ id }) => id === itemId) ?? notFound();
  const sample = await readOrNotFound((api) => api.sets.sample({ setId, itemId }));
  const neighbours = { Previous: items[item.position - 2], Next: items[item.position] };
  return (
    <div data-wide className="space-y-4">
      <div className="flex flex-wrap items-center gap-3">
        <div className="grow basis-72">
          <h2 className="subtitle">
            {item.position}. {item.title}
            {item.level !== null && `, level ${item.level}`}
          </h2>
          <p role="status" className="text-sm text-muted">
            {item.level === null
              ? 'Your own program: everyone gets it, and has one attempt.'
              : item.pinned
                ? 'Pinned: everyone gets this very program.'
                : 'A sample. Each learner gets another program of this kind.'}
          </p>
        </div>
        {phase === 'draft' && item.level !== null && (
          <SampleTools setId={setId} itemId={itemId} isPinned={item.pinned} />
        )}
        {Object.entries(neighbours).map(
          ([name, other]) =>
            other && (
              <Link
                key={name}
                href={`/sets/${setId}/preview/${other.id}`}
                prefetch={false}
                className="button"
              >
                {name}
              </Link>
            ),
        )}
      </div>
      <QuestionView key={sample.id} attempt={sample} next={null} />
    </div>
  );
}
