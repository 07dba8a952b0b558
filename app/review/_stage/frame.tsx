import Link from 'next/link';
import type { ReactNode } from 'react';
import { tagsTitle } from '@/app/_lib/tags';

interface FrameProps {
  readonly activity: string;
  readonly tags: readonly string[];
  /** How much is left. */
  readonly progress: ReactNode;
  readonly children: ReactNode;
}

export function Frame({ activity, tags, progress, children }: FrameProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-3xl flex-col gap-2 max-sm:-mt-2 max-sm:-mb-16 max-sm:min-h-[calc(100dvh-7.25rem)]">
      <div className="mb-1 flex flex-wrap items-end justify-between gap-x-6 gap-y-1">
        <div className="min-w-0">
          <p className="eyebrow">
            <Link href="/review" prefetch={false} className="link">
              Tags
            </Link>{' '}
            · {activity}
          </p>
          <h1 className="title line-clamp-1 text-xl wrap-anywhere sm:text-2xl">
            {tagsTitle(tags)}
          </h1>
        </div>
        {progress}
      </div>
      {children}
    </div>
  );
}
