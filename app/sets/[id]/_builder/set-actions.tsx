'use client';
import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { submitting } from '@/app/_lib/form';
import { newRequestId } from '@/app/_lib/request-id';
import { useChange } from '@/app/_lib/use-change';
import { Button } from '@/app/_ui/button';
import { ConfirmButton } from '@/app/_ui/confirm-button';
import { Failure } from '@/app/_ui/failure';
import { SelectField } from '@/app/_ui/labelled';

interface SetActionsProps {
  readonly setId: string;
  readonly courseId: string;
  /** Those that the viewer teaches. */
  readonly courses: readonly { id: string; title: string }[];
  readonly isDraft: boolean;
}

export function SetActions({ setId, courseId, courses, isDraft }: SetActionsProps): ReactNode {
  const [requestId] = useState(newRequestId);
  const copying = useChange(
    (into: string) => api.sets.copy.mutate({ setId, requestId, courseId: into }),
    (id) => `/sets/${id}`,
  );
  const deleting = useChange(
    () => api.sets.delete.mutate({ setId }),
    () => `/courses/${courseId}`,
  );
  return (
    <div className="flex flex-wrap items-end justify-between gap-3">
      <form
        className="flex min-w-0 items-end gap-3"
        onSubmit={submitting((field) => copying.make(field('into') || courseId))}
      >
        {courses.length > 1 && (
          <SelectField label="Copy to" name="into" defaultValue={courseId}>
            {courses.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </SelectField>
        )}
        <Button
          type="submit"
          className="min-h-10.5"
          busy={copying.isBusy}
          icon={<Copy className="size-4" />}
        >
          Copy the set
        </Button>
      </form>
      {isDraft && (
        <ConfirmButton
          label="Delete the set"
          question="Delete this set?"
          className="button-quiet"
          busy={deleting.isBusy}
          onConfirm={() => deleting.make()}
        >
          Its questions and its schedule go for good.
        </ConfirmButton>
      )}
      <Failure error={copying.error ?? deleting.error} />
    </div>
  );
}
