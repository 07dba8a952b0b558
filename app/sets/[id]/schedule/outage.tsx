'use client';
import { TimerReset } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { submitting } from '@/app/_lib/form';
import { counted } from '@/app/_lib/format';
import { useChange } from '@/app/_lib/use-change';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { InputField } from '@/app/_ui/labelled';
import { Panel } from '@/app/_ui/panel';
import type { ProblemSet } from '@/server/sets/view';
import { DateField } from './date-field';

export function Outage({ set: { id: setId, closesAt, course } }: { set: ProblemSet }): ReactNode {
  const extending = useChange((outage: { began: string; minutes: number }) =>
    api.sets.extendAfterOutage.mutate({ setId, closesAt, ...outage }),
  );
  const { extended = 0, reopened = 0 } = extending.result ?? {};
  return (
    <Panel
      title="After an outage"
      lead="Gives the whole class more time. A paper that ran out since the outage began opens again, with its answers, for this long from now."
    >
      <form
        className="grid items-start gap-x-6 gap-y-4 sm:grid-cols-3"
        onSubmit={submitting((field) =>
          extending.make({ began: field('began'), minutes: Number(field('minutes')) }),
        )}
      >
        <DateField
          label="The outage began"
          name="began"
          required
          zone={course.zone}
          initial={null}
        />
        <InputField
          label="Minutes to add"
          name="minutes"
          {...{ type: 'number', required: true, min: 1 }}
          defaultValue={15}
        />
        <Button
          type="submit"
          className="min-h-10.5 sm:mt-6"
          busy={extending.isBusy}
          icon={<TimerReset className="size-4" />}
        >
          Extend the class
        </Button>
        <Failure error={extending.error} />
      </form>
      <p role="status" className="text-sm text-good">
        {extending.isDone &&
          `Done. ${counted(extended, 'paper')} got more time, and ${reopened} opened again.`}
      </p>
    </Panel>
  );
}
