'use client';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { submitting } from '@/app/_lib/form';
import { newRequestId } from '@/app/_lib/request-id';
import { useChange } from '@/app/_lib/use-change';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { InputField, SelectField } from '@/app/_ui/labelled';
import { Panel } from '@/app/_ui/panel';
import type { Kind } from '@/server/sets/schedule';

export function NewSet({ courseId }: { courseId: string }): ReactNode {
  const [requestId] = useState(newRequestId);
  const creating = useChange(
    (set: { title: string; kind: Kind }) => api.sets.create.mutate({ courseId, requestId, ...set }),
    (id) => `/sets/${id}`,
  );
  return (
    <Panel
      title="A new set"
      lead="Each learner gets programs of their own. Nobody sees a set until you publish it."
    >
      <form
        className="flex flex-wrap items-end gap-3"
        onSubmit={submitting((field) =>
          creating.make({
            title: field('title'),
            kind: field('kind') === 'exam' ? 'exam' : 'homework',
          }),
        )}
      >
        <InputField label="Title" name="title" required maxLength={120} className="grow basis-56" />
        <SelectField label="Kind" name="kind">
          <option value="exam">Exam</option>
          <option value="homework">Homework</option>
        </SelectField>
        <Button
          type="submit"
          className="button-primary min-h-10.5"
          busy={creating.isBusy}
          icon={<Plus className="size-4" />}
        >
          Create the set
        </Button>
        <Failure error={creating.error} />
      </form>
    </Panel>
  );
}
