'use client';
import { useState, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { submitting } from '@/app/_lib/form';
import { useChange } from '@/app/_lib/use-change';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { InputField, SelectField } from '@/app/_ui/labelled';
import { Panel } from '@/app/_ui/panel';
import { itemOptions, type ItemsProps } from './item-options';

export function DropForm({ setId, items }: ItemsProps): ReactNode {
  const [itemId, setItemId] = useState(items[0]?.id ?? '');
  const { dropped = false, position } = items.find(({ id }) => id === itemId) ?? {};
  const dropping = useChange((reason: string) =>
    api.gradebook.drop.mutate({ setId, itemId, reason, dropped: !dropped }),
  );
  return (
    <Panel
      title="Drop a question"
      lead="It then counts neither in anyone’s points nor in the total. Its answers are kept, so you can restore it."
    >
      <form
        className="flex flex-wrap items-end gap-3"
        onChange={dropping.reset}
        onSubmit={submitting((field) => dropping.make(field('reason')))}
      >
        <SelectField
          label="Question to drop or restore"
          value={itemId}
          onChange={({ target }) => setItemId(target.value)}
        >
          {itemOptions(items)}
        </SelectField>
        <InputField
          label="Reason"
          name="reason"
          required
          maxLength={500}
          className="grow basis-56"
        />
        <Button type="submit" className="min-h-10.5" busy={dropping.isBusy}>
          {dropped ? 'Restore it' : 'Drop it'}
        </Button>
        <Failure error={dropping.error} />
      </form>
      <p role="status" className="text-sm text-good">
        {dropping.isDone && `Question ${position} ${dropped ? 'is dropped' : 'counts again'}.`}
      </p>
    </Panel>
  );
}
