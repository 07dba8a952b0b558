import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { z } from 'zod';
import type { IdParams } from '@/app/_lib/server';
import { Alert } from '@/app/_ui/alert';
import { questionTypes } from '@/content';
import { loadPaste, requireDraft } from './load';
import { PasteForm } from './paste-form';
import { QuestionList } from './question-list';

export const metadata: Metadata = { title: 'Paste a program' };

const addressSchema = z.object({ program: z.string().optional().catch(undefined) });

export default async function PastePage(
  props: IdParams & { searchParams: Promise<unknown> },
): Promise<ReactNode> {
  const { id: setId } = await props.params;
  await requireDraft(setId);
  const { program: pasteId } = addressSchema.parse(await props.searchParams);
  const paste = pasteId === undefined ? null : await loadPaste(setId, pasteId);
  const languages = [...new Set(questionTypes.map(({ language }) => language))];
  return (
    <>
      {pasteId !== undefined && !paste && (
        <Alert>That program is no longer kept. Paste it again.</Alert>
      )}
      <PasteForm
        key={pasteId}
        setId={setId}
        languages={languages}
        held={paste && { text: paste.source, language: paste.language }}
      >
        {pasteId !== undefined && paste && <QuestionList {...{ setId, pasteId, paste }} />}
      </PasteForm>
    </>
  );
}
