import type { Metadata } from 'next';
import Link from 'next/link';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { readOrNotFound } from '@/app/_lib/server';
import { Prose } from '@/app/_ui/prose';
import { QuestionView } from '@/app/questions/[id]/question-view';
import { AddPasted } from '../../add-pasted';
import { loadPaste, requireDraft } from '../../load';

export const metadata: Metadata = { title: 'Preview' };

export default async function PastedQuestionPage(props: {
  params: Promise<{ id: string; paste: string; number: string }>;
}): Promise<ReactNode> {
  const { id: setId, paste: pasteId, number: digits } = await props.params;
  await requireDraft(setId);
  const number = Number(digits);
  const { about } = (await loadPaste(setId, pasteId))?.questions[number - 1] ?? notFound();
  const question = { setId, pasteId, number };
  const preview = await readOrNotFound((api) => api.sets.previewPasted(question));
  return (
    <div data-wide className="space-y-4">
      <div className="flex flex-wrap items-center gap-3">
        <div className="min-w-0 grow basis-72">
          <h2 className="subtitle">{preview.title}</h2>
          <p className="text-sm wrap-anywhere text-muted">
            About <Prose text={about} />. Everyone gets this very program, and has one attempt.
          </p>
        </div>
        <Link
          href={`/sets/${setId}/paste?program=${pasteId}#questions`}
          prefetch={false}
          className="button"
        >
          All its questions
        </Link>
        <AddPasted key={preview.id} {...question} name="this question" />
      </div>
      <QuestionView key={preview.id} attempt={preview} next={null} />
    </div>
  );
}
