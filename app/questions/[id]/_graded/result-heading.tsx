'use client';
import { useEffect, useRef, type ReactNode } from 'react';
import { discardDraft, loadDraft } from '../_answer/draft';

/** A draft still in storage means that the form was here a moment ago, and had the focus. */
export function ResultHeading({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!loadDraft(id)) return;
    discardDraft(id);
    heading.current?.focus();
  }, [id]);
  return (
    <h2 ref={heading} id="result" tabIndex={-1} className="flex items-center gap-2 font-semibold">
      {children}
    </h2>
  );
}
