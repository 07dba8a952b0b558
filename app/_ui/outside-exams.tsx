import type { ReactNode } from 'react';
import { currentExam } from '../_lib/server';
import { ExamNotice } from './exam-notice';

/** A layout. The procedures refuse for themselves; this only says why. */
export default async function OutsideExams({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const exam = await currentExam();
  return exam ? <ExamNotice exam={exam} /> : children;
}
