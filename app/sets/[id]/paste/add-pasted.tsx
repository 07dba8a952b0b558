'use client';
import { Check, Plus } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { submitting } from '@/app/_lib/form';
import { newRequestId } from '@/app/_lib/request-id';
import { useChange } from '@/app/_lib/use-change';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { POINTS_FIELD } from '../_builder/add-items';

interface AddPastedProps {
  readonly setId: string;
  readonly pasteId: string;
  readonly number: number;
  /** Tells it from the others on the page, for a screen reader. */
  readonly name: string;
}

export function AddPasted({ name, ...question }: AddPastedProps): ReactNode {
  const [requestId] = useState(newRequestId);
  const adding = useChange((points: number) =>
    api.sets.addPasted.mutate({ ...question, requestId, points }),
  );
  const isAdded = adding.isDone;
  const Icon = isAdded ? Check : Plus;
  return (
    <>
      <form
        className="flex items-center gap-2"
        onSubmit={submitting((field) => adding.make(Number(field('points'))))}
      >
        <label className="flex items-center gap-2 text-sm">
          Points<span className="sr-only"> for {name}</span>
          <input
            {...POINTS_FIELD}
            name="points"
            defaultValue={1}
            readOnly={isAdded}
            className="field w-20"
          />
        </label>
        <Button
          type="submit"
          busy={adding.isBusy}
          unavailable={isAdded}
          icon={<Icon className="size-4" />}
        >
          {isAdded ? 'Added' : 'Add'}
          <span className="sr-only"> {name}</span>
        </Button>
      </form>
      <p role="status" className={isAdded ? 'basis-full text-sm sm:text-right' : 'sr-only'}>
        {isAdded && (
          <>
            It is in the set.{' '}
            <Link href={`/sets/${question.setId}`} prefetch={false} className="link">
              See the set’s questions
            </Link>
          </>
        )}
      </p>
      <Failure error={adding.error} />
    </>
  );
}
