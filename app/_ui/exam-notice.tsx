import Link from 'next/link';
import type { ReactNode } from 'react';
import { Notice } from './notice';

/** Stands in place of whatever is closed during the viewer's exam. */
export function ExamNotice({ exam }: { exam: { id: string; title: string } }): ReactNode {
  return (
    <Notice
      title="Closed during your exam"
      actions={
        <Link href={`/work/${exam.id}`} prefetch={false} className="button button-primary">
          Back to the exam
        </Link>
      }
    >
      Practice and the playground open again when you have finished “{exam.title}”.
    </Notice>
  );
}
