'use client';
import { useMutation } from '@tanstack/react-query';
import Link from 'next/link';
import { useRef, useState, type ReactNode } from 'react';
import { api, asLearner } from '@/app/_lib/client';
import { counted } from '@/app/_lib/format';
import { newRequestId } from '@/app/_lib/request-id';
import type { Draft } from '@/server/cards/edit';
import { NoteForm } from './note-form';

const BLANK: Draft = { kind: 'basic', format: 'markdown', front: '', back: '', tags: [] };

/** After each card the form is ready for the next, of the same kind and with the same tags. */
export function AddNote(): ReactNode {
  const [{ initial, written }, setForm] = useState({ initial: BLANK, written: 0 });
  const requestId = useRef<string>(null);
  const saving = useMutation({
    mutationFn: (draft: Draft) => {
      const request = { requestId: (requestId.current ??= newRequestId()), draft };
      return asLearner(() => api.cards.add.mutate(request));
    },
    onSuccess(_, { kind, tags }) {
      requestId.current = null;
      setForm({ initial: { ...BLANK, kind, tags }, written: written + 1 });
    },
  });
  const cardIds = saving.data?.cardIds;
  return (
    <>
      <NoteForm key={written} initial={initial} action="Add" saving={saving} />
      <p role="status" className="text-good">
        {cardIds && (
          <>
            Added{' '}
            <Link href={`/cards/${cardIds[0]}`} prefetch={false} className="link">
              {counted(cardIds.length, 'card')}
            </Link>
            .
          </>
        )}
      </p>
    </>
  );
}
