import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import type { IdParams } from '@/app/_lib/server';
import type { TagQuery } from '@/app/_lib/tags';
import { StudyHeader } from '@/app/_ui/study-header';
import { EditNote } from '../../_editor/edit-note';
import { loadCard, reviewBehind } from '../load';

export const metadata: Metadata = { title: 'Edit a card' };

export default async function EditPage(props: IdParams & TagQuery): Promise<ReactNode> {
  const { id, note } = await loadCard((await props.params).id);
  if (!note) notFound();
  return (
    <div className="mx-auto max-w-6xl space-y-5 sm:pt-4">
      <StudyHeader title="Edit a card" />
      <EditNote key={note.modifiedAt} cardId={id} note={note} review={await reviewBehind(props)} />
    </div>
  );
}
