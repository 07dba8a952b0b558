'use client';
import { ArrowDown, ArrowUp, Trash2, type LucideIcon } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { pointsOf } from '@/app/_lib/format';
import { useChange } from '@/app/_lib/use-change';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { Prose } from '@/app/_ui/prose';
import type { ProblemSet } from '@/server/sets/view';
import { POINTS_FIELD } from './add-items';

interface ItemRowProps {
  readonly setId: string;
  readonly item: ProblemSet['items'][number];
  readonly length: number;
  readonly isEditable: boolean;
  readonly mayPreview: boolean;
}

export function ItemRow({ setId, item, length, isEditable, mayPreview }: ItemRowProps): ReactNode {
  const { id: itemId, position, title, topic, level, about, points, pinned, dropped } = item;
  const adjusting = useChange((change: { points?: number; position?: number }) =>
    api.sets.adjustItem.mutate({ setId, itemId, ...change }),
  );
  const removing = useChange(() => api.sets.removeItem.mutate({ setId, itemId }));
  const details = [
    topic,
    level === null ? `Your own program: ${about}` : `Level ${level}`,
    pinned && level !== null && 'Pinned: the same program for everyone',
    dropped && 'Dropped',
  ];

  function tool(name: string, Icon: LucideIcon, use: () => void, unavailable = false): ReactNode {
    return (
      <Button
        aria-label={name}
        title={name}
        className="button-quiet px-2.5"
        unavailable={unavailable}
        onClick={use}
      >
        <Icon className="size-4" />
      </Button>
    );
  }

  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      <div className="min-w-0 grow basis-64">
        <p className="font-medium">
          {position}. {title}
        </p>
        <p className="text-sm text-muted">
          <Prose text={details.filter(Boolean).join(' · ')} />
        </p>
      </div>
      {isEditable ? (
        <input
          key={points}
          {...POINTS_FIELD}
          aria-label={`Points for question ${position}`}
          title="Points"
          className="field w-20"
          defaultValue={points}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
          onBlur={({ target: { value } }) =>
            Number(value) !== points && adjusting.make({ points: Number(value) })
          }
        />
      ) : (
        <p className="text-sm text-muted">{pointsOf(points)}</p>
      )}
      {mayPreview && (
        <Link href={`/sets/${setId}/preview/${itemId}`} prefetch={false} className="button">
          Preview<span className="sr-only"> question {position}</span>
        </Link>
      )}
      {isEditable && (
        <div className="-mx-2 flex">
          {tool(
            `Move question ${position} up`,
            ArrowUp,
            () => adjusting.make({ position: position - 1 }),
            position === 1,
          )}
          {tool(
            `Move question ${position} down`,
            ArrowDown,
            () => adjusting.make({ position: position + 1 }),
            position === length,
          )}
          {tool(`Remove question ${position}`, Trash2, () => removing.make(), removing.isBusy)}
        </div>
      )}
      <Failure error={adjusting.error ?? removing.error} />
    </li>
  );
}
