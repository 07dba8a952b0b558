'use client';
import { useState, type ReactNode } from 'react';
import { useHydrated } from '@/app/_lib/hooks';
import { AnswerForm } from './answer-form';
import { EMPTY_DRAFT, loadDraft, saveDraft, type Draft } from './draft';
import { Worksheet, type Posed } from './worksheet';

/** The server cannot see a saved draft, so its form is a disabled one that the browser replaces. */
export function OpenQuestion({ question }: { question: Posed }): ReactNode {
  const isLive = useHydrated();
  return <Drafting key={`${question.id} ${isLive}`} question={question} isLive={isLive} />;
}

function Drafting({ question, isLive }: { question: Posed; isLive: boolean }): ReactNode {
  const { id, input } = question;
  const [draft, setDraft] = useState(() => (isLive ? loadDraft(id) : null) ?? EMPTY_DRAFT);

  function change(next: Draft): void {
    setDraft(next);
    saveDraft(id, next);
  }

  return (
    <Worksheet question={question} draft={draft} onChange={change}>
      {(parts) => <AnswerForm {...{ id, input, draft, isLive }} {...parts} />}
    </Worksheet>
  );
}
