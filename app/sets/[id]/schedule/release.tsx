'use client';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { submitting } from '@/app/_lib/form';
import { counted } from '@/app/_lib/format';
import { useChange } from '@/app/_lib/use-change';
import { Button } from '@/app/_ui/button';
import { ConfirmButton } from '@/app/_ui/confirm-button';
import { Failure } from '@/app/_ui/failure';
import { Panel } from '@/app/_ui/panel';
import { formatInstant } from '@/server/courses/dates';
import type { ProblemSet } from '@/server/sets/view';
import { DateField } from './date-field';

const HELD_BACK = {
  exam: 'Until you release them, learners see no mark, key or explanation.',
  homework:
    'Learners see each mark and key as they answer. The keys of pinned and unanswered questions wait for this release.',
};

export function Release({ set }: { set: ProblemSet }): ReactNode {
  const { id: setId, phase, releaseAt, learners, schedule, items } = set;
  const { zone } = set.course;
  const releasing = useChange((when: string | null) => api.sets.release.mutate({ setId, when }));
  const unfinished = learners.enrolled - learners.finished;

  if (phase === 'released' && releaseAt) {
    return (
      <Panel title="Results">
        <p role="status">
          Released {formatInstant(releaseAt, zone)}. Each learner sees theirs once their own paper
          is closed.
        </p>
      </Panel>
    );
  }
  return (
    <Panel title="Results" lead={HELD_BACK[schedule.kind]}>
      <div className="flex flex-wrap items-start justify-between gap-x-8 gap-y-4">
        {releaseAt ? (
          <p role="status" className="flex flex-wrap items-center gap-3">
            They will be released {formatInstant(releaseAt, zone)}.
            <Button busy={releasing.isBusy} onClick={() => releasing.make(null)}>
              Call that off
            </Button>
          </p>
        ) : (
          <form
            className="flex flex-wrap items-start gap-3"
            onSubmit={submitting((field) => releasing.make(field('when')))}
          >
            <DateField label="Release at" name="when" required zone={zone} initial={null} />
            <Button type="submit" className="min-h-10.5 sm:mt-6" busy={releasing.isBusy}>
              Set the time
            </Button>
          </form>
        )}
        <ConfirmButton
          label="Release now"
          question="Release the results?"
          className="button-primary min-h-10.5 sm:mt-6"
          busy={releasing.isBusy}
          onConfirm={() => releasing.make('now')}
        >
          <p>This cannot be taken back, and a closed paper can then no longer be opened again.</p>
          {unfinished > 0 && (
            <p>
              {counted(unfinished, 'learner')} of {learners.enrolled} had not finished when this
              page was loaded.
              {items.some(({ pinned }) => pinned) &&
                ' The others could tell them the key of a pinned question.'}
            </p>
          )}
        </ConfirmButton>
        <Failure error={releasing.error} />
      </div>
    </Panel>
  );
}
