import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { readPublic } from '@/app/_lib/server';
import { StudyHeader } from '@/app/_ui/study-header';
import { ExportForm } from './export-form';

export const metadata: Metadata = { title: 'Export to Anki' };

export default async function ExportPage(): Promise<ReactNode> {
  const tags = await readPublic((api) => api.transfer.exportable());
  return (
    <div className="mx-auto max-w-3xl space-y-5 sm:pt-4">
      <StudyHeader title="Export to Anki" />
      <p className="text-muted">
        Download flashcards as an <code>.apkg</code> file, and open it in Anki. To go the other way,{' '}
        <Link href="/cards/import" className="link">
          import a file
        </Link>
        .
      </p>
      <ExportForm tags={tags} />
      <ul className="list-disc space-y-1 pl-5 text-sm text-muted">
        <li>Skill cards cannot be exported: each review of one needs the compiler.</li>
        <li>The cards arrive as new, in a deck named Specimen. Your schedules stay here.</li>
        <li>
          Opening a later export updates their text in Anki, and keeps the schedules that they have
          there.
        </li>
      </ul>
    </div>
  );
}
