'use client';
import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, asLearner, messageOf } from '@/app/_lib/client';
import { useHydrated } from '@/app/_lib/hooks';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { CheckField, InputField, SelectField } from '@/app/_ui/labelled';
import type { Options } from '@/server/study/options';

/** `1 10`, or as Anki writes them, `1m 10m 2h`. The server refuses what is not a number. */
function minutesIn(text: string): number[] {
  const steps = text
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean);
  return steps.map((step) => Number(step.replace(/[mh]$/, '')) * (step.endsWith('h') ? 60 : 1));
}

function optionsIn(form: FormData): Options {
  const text = (name: keyof Options): string => form.get(name) as string;
  return {
    retention: Number(text('retention')) / 100,
    newPerDay: Number(text('newPerDay')),
    newSkillsPerDay: Number(text('newSkillsPerDay')),
    reviewsPerDay: Number(text('reviewsPerDay')),
    learningSteps: minutesIn(text('learningSteps')),
    relearningSteps: minutesIn(text('relearningSteps')),
    spread: form.has('spread'),
    burySiblings: form.has('burySiblings'),
    leechLapses: Number(text('leechLapses')),
    suspendLeeches: form.has('suspendLeeches'),
    zone: text('zone') || null,
  };
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card space-y-4 p-5">
      <h2 className="subtitle">{title}</h2>
      <div className="grid gap-x-6 gap-y-4 sm:grid-cols-3">{children}</div>
    </section>
  );
}

export function OptionsForm(props: { options: Options; zones: readonly string[] }): ReactNode {
  const { options, zones } = props;
  const saving = useMutation({
    mutationFn: (chosen: Options) => asLearner(() => api.study.saveOptions.mutate(chosen)),
  });
  const count = { type: 'number', required: true, min: 0, max: 9999 };
  return (
    <form
      onChange={() => saving.reset()}
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate(optionsIn(new FormData(event.currentTarget)));
      }}
    >
      <fieldset disabled={!useHydrated()} className="min-w-0 space-y-5">
        <Group title="Each day">
          <InputField
            label="New cards"
            name="newPerDay"
            defaultValue={options.newPerDay}
            {...count}
          />
          <InputField
            label="New skills"
            name="newSkillsPerDay"
            defaultValue={options.newSkillsPerDay}
            {...count}
          />
          <InputField
            label="Most reviews"
            name="reviewsPerDay"
            defaultValue={options.reviewsPerDay}
            {...count}
          />
          <SelectField
            label="Time zone"
            name="zone"
            defaultValue={options.zone ?? ''}
            hint="A new day begins at 4 am in this zone."
            className="sm:col-span-2"
          >
            <option value="">That of the device I review on</option>
            {zones.map((zone) => (
              <option key={zone} value={zone}>
                {zone.replaceAll('_', ' ')}
              </option>
            ))}
          </SelectField>
        </Group>
        <Group title="Intervals">
          <InputField
            label="Desired retention, in percent"
            name="retention"
            defaultValue={Math.round(options.retention * 100)}
            {...{ ...count, min: 70, max: 99 }}
            hint="Higher means more reviews. It applies from each card’s next rating."
          />
          <InputField
            label="Learning steps, in minutes"
            name="learningSteps"
            defaultValue={options.learningSteps.join(' ')}
            hint="The waits before a new card is left until another day."
          />
          <InputField
            label="Relearning steps, in minutes"
            name="relearningSteps"
            defaultValue={options.relearningSteps.join(' ')}
            hint="The same, for a card that you forgot."
          />
          <CheckField
            label="Spread reviews out"
            name="spread"
            defaultChecked={options.spread}
            hint="Varies long intervals a little, so that cards learnt together drift apart."
            className="col-span-full"
          />
          <CheckField
            label="Bury siblings"
            name="burySiblings"
            defaultChecked={options.burySiblings}
            hint="After one card of a cloze or a reversed pair, the others wait until tomorrow."
            className="col-span-full"
          />
        </Group>
        <Group title="Leeches">
          <InputField
            label="Lapses that make a leech"
            name="leechLapses"
            defaultValue={options.leechLapses}
            {...{ ...count, min: 1, max: 99 }}
          />
          <CheckField
            label="Suspend leeches"
            name="suspendLeeches"
            defaultChecked={options.suspendLeeches}
            hint="Otherwise a card that you keep forgetting is only marked."
            className="col-span-full"
          />
        </Group>
        {saving.error && <Alert>{messageOf(saving.error)}</Alert>}
        <div className="flex items-center gap-4">
          <Button
            type="submit"
            className="button-primary"
            busy={saving.isPending}
            icon={<Check className="size-4" />}
          >
            Save
          </Button>
          <p role="status" className="text-sm text-good">
            {saving.isSuccess && 'Saved.'}
          </p>
        </div>
      </fieldset>
    </form>
  );
}
