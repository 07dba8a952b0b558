'use client';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { submitting } from '@/app/_lib/form';
import { useChange } from '@/app/_lib/use-change';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { InputField } from '@/app/_ui/labelled';

interface OverrideFormProps {
  readonly setId: string;
  readonly paperId: string;
  readonly itemId: string;
  readonly outOf: number;
  readonly isOverridden: boolean;
}

export function OverrideForm({ outOf, isOverridden, ...where }: OverrideFormProps): ReactNode {
  const overriding = useChange((mark: { points: number | null; reason: string }) =>
    api.gradebook.override.mutate({ ...where, ...mark }),
  );
  return (
    <details>
      <summary className="link w-fit py-1 text-sm">Override this mark</summary>
      <form
        className="mt-2 flex flex-wrap items-end gap-3"
        onChange={overriding.reset}
        onSubmit={submitting((field) =>
          overriding.make({
            points: field('points') ? Number(field('points')) : null,
            reason: field('reason'),
          }),
        )}
      >
        <InputField
          label={isOverridden ? 'Points, or empty for the compiler’s mark' : 'Points'}
          name="points"
          required={!isOverridden}
          {...{ type: 'number', min: 0, max: outOf, step: 0.01 }}
        />
        <InputField
          label="Reason, which the learner will see"
          name="reason"
          required
          maxLength={500}
          className="grow basis-64"
        />
        <Button
          type="submit"
          className="min-h-10.5"
          busy={overriding.isBusy}
          icon={<Check className="size-4" />}
        >
          Set the mark
        </Button>
        <p role="status" className="self-center text-sm text-good">
          {overriding.isDone && 'Saved.'}
        </p>
        <Failure error={overriding.error} />
      </form>
    </details>
  );
}
