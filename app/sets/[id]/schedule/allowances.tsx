'use client';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { submitting } from '@/app/_lib/form';
import { useChange } from '@/app/_lib/use-change';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { InputField, SelectField } from '@/app/_ui/labelled';
import { Panel } from '@/app/_ui/panel';
import type { Allowance, LearnerAllowance } from '@/server/sets/allowances';
import type { ProblemSet } from '@/server/sets/view';
import { DateField } from './date-field';

const LEADS = {
  exam: 'Extra time adds to the limit and to the closing time. An extension moves the closing time only. Either opens a paper again that ran out of time.',
  homework: 'An extension moves the due date, and the end of late work with it.',
};

function nameOf({ name, studentId }: LearnerAllowance): string {
  return studentId ? `${name} (${studentId})` : name;
}

export function Allowances({
  set,
  learners,
}: {
  set: ProblemSet;
  learners: readonly LearnerAllowance[];
}): ReactNode {
  const { id: setId, schedule } = set;
  const [memberId, setMemberId] = useState('');
  const saving = useChange((allowance: Allowance) =>
    api.sets.allow.mutate({ setId, ...allowance }),
  );
  const chosen = learners.find((learner) => learner.memberId === memberId);
  const favoured = learners.filter(({ summary }) => summary !== null);

  return (
    <Panel title="Extra time and extensions" lead={LEADS[schedule.kind]}>
      {favoured.length > 0 && (
        <ul aria-label="Learners with more time" className="divide-y divide-line text-sm">
          {favoured.map((learner) => (
            <li key={learner.memberId} className="flex flex-wrap justify-between gap-x-4 py-2">
              <span className="font-medium wrap-anywhere">{nameOf(learner)}</span>
              <span className="text-muted">{learner.summary}</span>
            </li>
          ))}
        </ul>
      )}
      <form
        className="grid items-start gap-x-6 gap-y-4 sm:grid-cols-3"
        onChange={saving.reset}
        onSubmit={submitting((field) =>
          saving.make({
            memberId,
            extraMinutes: Number(field('minutes')),
            extendedDueAt: field('until') || null,
          }),
        )}
      >
        <SelectField
          label="Learner"
          value={memberId}
          onChange={({ target }) => setMemberId(target.value)}
        >
          <option value="">Choose…</option>
          {learners.map((learner) => (
            <option key={learner.memberId} value={learner.memberId}>
              {nameOf(learner)}
            </option>
          ))}
        </SelectField>
        {chosen && (
          <div key={memberId} className="contents">
            {(schedule.kind === 'exam' || chosen.extraMinutes > 0) && (
              <InputField
                label="Extra minutes"
                name="minutes"
                {...{ type: 'number', min: 0, max: 1440 }}
                defaultValue={chosen.extraMinutes}
              />
            )}
            <DateField
              label="Extension until"
              name="until"
              zone={set.course.zone}
              initial={chosen.extendedDueAt}
            />
            <Failure error={saving.error} />
            <div className="col-span-full flex flex-wrap items-center gap-3">
              <Button type="submit" busy={saving.isBusy} icon={<Check className="size-4" />}>
                Save their time
              </Button>
              <p role="status" className="text-sm">
                {saving.isDone &&
                  (saving.result?.isClosed
                    ? 'Saved. Their paper stays closed: it was handed in, its results are out, or its time is still up.'
                    : 'Saved.')}
              </p>
            </div>
          </div>
        )}
      </form>
    </Panel>
  );
}
