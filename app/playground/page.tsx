import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { currentViewer, readPublic } from '../_lib/server';
import { ExamNotice } from '../_ui/exam-notice';
import { Notice } from '../_ui/notice';
import { EXAMPLES } from './_program/examples';
import { Playground } from './playground';

export const metadata: Metadata = { title: 'Playground' };

/** The procedures refuse for themselves; this only says why. */
export default async function PlaygroundPage(): Promise<ReactNode> {
  const closure = await readPublic((api) => api.playground.closure());
  if (closure === null) return <Playground examples={EXAMPLES} />;
  if (closure.reason === 'own-exam') return <ExamNotice exam={closure.exam} />;

  const viewer = await currentViewer();
  return (
    <Notice
      title="Closed during an exam"
      actions={
        <>
          {(viewer?.isGuest ?? true) && (
            <Link href="/sign-in?next=/playground" prefetch={false} className="button">
              Sign in
            </Link>
          )}
          <Link href="/lessons" prefetch={false} className="button button-primary">
            Read the lessons
          </Link>
        </>
      }
    >
      An exam is open on this server. Until it closes, the playground is only for the members of a
      course.
    </Notice>
  );
}
