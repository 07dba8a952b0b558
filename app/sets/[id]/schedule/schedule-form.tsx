'use client';
import { Check, Send } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { submitting } from '@/app/_lib/form';
import { counted } from '@/app/_lib/format';
import { useHydrated } from '@/app/_lib/hooks';
import { useChange } from '@/app/_lib/use-change';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { InputField, SelectField } from '@/app/_ui/labelled';
import { Panel } from '@/app/_ui/panel';
import type { Schedule } from '@/server/sets/schedule';
import type { ProblemSet } from '@/server/sets/view';
import { DateField } from './date-field';

function scheduleIn(field: (name: string) => string, kind: Schedule['kind']): Schedule {
  const common = { title: field('title'), opensAt: field('opensAt'), dueAt: field('dueAt') };
  if (kind === 'exam') {
    return { ...common, kind, limitMinutes: field('limit') ? Number(field('limit')) : null };
  }
  return {
    ...common,
    kind,
    lateUntil: field('lateUntil') || null,
    latePenalty: Number(field('latePenalty')),
    tries: Number(field('tries')),
    scoring: field('scoring') === 'last' ? 'last' : 'best',
  };
}

export function ScheduleForm({ set }: { set: ProblemSet }): ReactNode {
  const { id: setId, schedule, phase, learners } = set;
  const { zone } = set.course;
  const [kind, setKind] = useState(schedule.kind);
  const wantsPublishing = useRef(false);
  const saving = useChange(async (chosen: Schedule) => {
    const publishes = wantsPublishing.current;
    await api.sets.reschedule.mutate({ setId, schedule: chosen });
    if (!publishes) return;
    await api.sets.publish.mutate({ setId });
    window.scrollTo({ top: 0 });
  });
  const homework = schedule.kind === 'homework' ? schedule : null;

  return (
    <Panel
      title="Dates and rules"
      lead={learners.started > 0 && 'A change applies at once, also to those who have started.'}
    >
      <form
        onChange={saving.reset}
        onSubmit={submitting((field) => saving.make(scheduleIn(field, kind)))}
      >
        {/* An outage moves the dates from elsewhere on the page. */}
        <fieldset
          key={set.closesAt}
          disabled={!useHydrated()}
          className="grid min-w-0 gap-x-6 gap-y-4 sm:grid-cols-2"
        >
          <InputField
            label="Title"
            name="title"
            required
            maxLength={120}
            defaultValue={schedule.title}
          />
          <SelectField
            label="Kind"
            value={kind}
            disabled={learners.started > 0}
            onChange={({ target }) => setKind(target.value === 'exam' ? 'exam' : 'homework')}
          >
            <option value="exam">Exam: marks wait for your release</option>
            <option value="homework">Homework: each answer is marked at once</option>
          </SelectField>
          <DateField label="Opens" name="opensAt" required zone={zone} initial={schedule.opensAt} />
          <DateField
            label={kind === 'exam' ? 'Closes' : 'Due'}
            name="dueAt"
            required
            zone={zone}
            initial={schedule.dueAt}
          />
          {kind === 'exam' ? (
            <InputField
              label="Time limit, in minutes"
              name="limit"
              {...{ type: 'number', min: 1, max: 1440 }}
              defaultValue={schedule.kind === 'exam' ? (schedule.limitMinutes ?? '') : 60}
              hint="From when each learner starts. Leave it empty to give them the whole window."
            />
          ) : (
            <>
              <InputField
                label="Attempts at each question"
                name="tries"
                {...{ type: 'number', required: true, min: 1, max: 20 }}
                defaultValue={homework?.tries ?? 3}
              />
              <SelectField
                label="The attempt that counts"
                name="scoring"
                defaultValue={homework?.scoring}
              >
                <option value="best">The best</option>
                <option value="last">The last</option>
              </SelectField>
              <DateField
                label="Take late answers until (optional)"
                name="lateUntil"
                zone={zone}
                initial={homework?.lateUntil ?? null}
              />
              <InputField
                label="Late penalty, in percent"
                name="latePenalty"
                {...{ type: 'number', required: true, min: 0, max: 100 }}
                defaultValue={homework?.latePenalty ?? 20}
              />
            </>
          )}
        </fieldset>
        <div className="mt-5 flex flex-wrap items-center gap-3">
          <Failure error={saving.error} />
          <Button
            type="submit"
            busy={saving.isBusy}
            icon={<Check className="size-4" />}
            onClick={() => (wantsPublishing.current = false)}
          >
            Save
          </Button>
          {phase === 'draft' && (
            <Button
              type="submit"
              className="button-primary"
              unavailable={saving.isBusy}
              icon={<Send className="size-4" />}
              onClick={() => (wantsPublishing.current = true)}
            >
              Publish to {counted(learners.enrolled, 'learner')}
            </Button>
          )}
          <p role="status" className="text-sm text-good">
            {saving.isDone && 'Saved.'}
          </p>
        </div>
      </form>
    </Panel>
  );
}
