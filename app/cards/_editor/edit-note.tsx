'use client';
import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import type { Draft, Editable } from '@/server/cards/edit';
import { NoteForm } from './note-form';

interface EditNoteProps {
  readonly cardId: string;
  readonly note: Editable;
  /** The review to go back to. */
  readonly review: string | null;
}

export function EditNote({ cardId, note, review }: EditNoteProps): ReactNode {
  const router = useRouter();
  const saving = useMutation({
    mutationFn: (draft: Draft) => api.cards.edit.mutate({ ...note, ...draft }),
    onSuccess({ cardIds }) {
      // The edit may have removed this card's deletion.
      router.replace(review ?? `/cards/${cardIds.includes(cardId) ? cardId : cardIds[0]}`);
      router.refresh();
    },
  });
  return <NoteForm initial={note} action="Save" saving={saving} />;
}
