import type { ReactNode } from 'react';
import type { Counts } from '@/server/study/queue';

export const COUNT_LOOKS = [
  { key: 'new', name: 'New', colour: 'text-code-function' },
  { key: 'learning', name: 'Learning', colour: 'text-bad' },
  { key: 'due', name: 'Due', colour: 'text-good' },
] as const;

interface CountListProps {
  readonly counts: Counts | undefined;
  /** The count that the card on the screen belongs to. */
  readonly current?: keyof Counts;
}

export function CountList({ counts, current }: CountListProps): ReactNode {
  return (
    <ul aria-label="Cards for today" className="flex gap-4 text-sm text-muted">
      {COUNT_LOOKS.map(({ key, name, colour }) => (
        <li
          key={key}
          aria-current={key === current || undefined}
          className="underline-offset-4 aria-[current]:underline"
        >
          <span className={`text-base font-semibold tabular-nums ${colour}`}>
            {counts?.[key] ?? '…'}
          </span>{' '}
          {name.toLowerCase()}
        </li>
      ))}
    </ul>
  );
}
