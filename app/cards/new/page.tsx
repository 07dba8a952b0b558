import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { StudyHeader } from '@/app/_ui/study-header';
import { AddNote } from '../_editor/add-note';

export const metadata: Metadata = { title: 'Write a card' };

export default function NewCardPage(): ReactNode {
  return (
    <div className="mx-auto max-w-6xl space-y-5 sm:pt-4">
      <StudyHeader title="Write a card" />
      <AddNote />
    </div>
  );
}
