import Link from 'next/link';
import type { ReactNode } from 'react';
import { KIND_NAMES } from '@/app/sets/badges';
import type { Paper } from '@/server/papers/view';

interface FrameProps {
  readonly paper: Paper;
  readonly isWide: boolean;
  readonly children: ReactNode;
}

export function Frame({ paper, isWide, children }: FrameProps): ReactNode {
  return (
    <div className={isWide ? 'space-y-4' : 'mx-auto max-w-3xl space-y-5 sm:pt-4'}>
      <div className="space-y-0.5 wrap-anywhere">
        <p className="eyebrow">
          <Link href={`/courses/${paper.course.id}`} prefetch={false} className="link">
            {paper.course.title}
          </Link>{' '}
          · {KIND_NAMES[paper.kind]}
        </p>
        <h1 className={isWide ? 'title text-2xl' : 'title'}>{paper.title}</h1>
      </div>
      {children}
    </div>
  );
}
