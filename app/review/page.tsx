import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { readPublic } from '../_lib/server';
import { StudyHeader } from '../_ui/study-header';
import { TagChooser } from './tag-chooser';

export const metadata: Metadata = { title: 'Review' };

export default async function ReviewPage(): Promise<ReactNode> {
  const summaries = await readPublic((api) => api.study.tags());
  return (
    <div className="mx-auto max-w-4xl space-y-5 sm:pt-4">
      <StudyHeader title="Review" />
      <p className="text-muted">
        Each card comes back just before you would forget it. Skill cards bring a new program every
        time, and the compiler grades them.
      </p>
      <TagChooser summaries={summaries} />
      <p className="text-sm text-muted">
        Do you use Anki?{' '}
        <Link href="/cards/import" className="link">
          Import a deck
        </Link>
        , or{' '}
        <Link href="/cards/export" className="link">
          export these cards
        </Link>
        .
      </p>
    </div>
  );
}
