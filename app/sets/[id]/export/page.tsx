import type { Metadata } from 'next';
import Link from 'next/link';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import type { IdParams } from '@/app/_lib/server';
import { Notice } from '@/app/_ui/notice';
import { MOST_VARIANTS } from '@/server/exports/formats';
import { loadSet } from '../load';
import { ExportForm } from './export-form';

export const metadata: Metadata = { title: 'Export' };

export default async function ExportPage({ params }: IdParams): Promise<ReactNode> {
  const { id, role, items } = await loadSet((await params).id);
  if (role !== 'instructor') notFound();
  const questions = items.filter(({ dropped }) => !dropped).length;
  if (questions > 0) {
    return <ExportForm setId={id} mostForms={Math.floor(MOST_VARIANTS.page / questions)} />;
  }
  const toQuestions = (
    <Link href={`/sets/${id}`} className="button">
      Go to the questions
    </Link>
  );
  return (
    <Notice title="Nothing to export yet" heading="h2" actions={toQuestions}>
      Once the set has a question that counts, you can print it, or take it to Moodle or Canvas.
    </Notice>
  );
}
