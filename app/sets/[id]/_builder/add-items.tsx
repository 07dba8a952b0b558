'use client';
import { Plus } from 'lucide-react';
import Link from 'next/link';
import { useRef, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { submitting } from '@/app/_lib/form';
import { newRequestId } from '@/app/_lib/request-id';
import { useChange } from '@/app/_lib/use-change';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { InputField, SelectField } from '@/app/_ui/labelled';
import { Panel } from '@/app/_ui/panel';
import type { QuestionInfo, Topic } from '@/content';
import { levelSchema } from '@/content/presentation';
import type { Order } from '@/server/sets/items';

export const POINTS_FIELD = { type: 'number', required: true, min: 0.01, max: 1000, step: 0.01 };

interface AddItemsProps {
  readonly setId: string;
  readonly topics: readonly Topic[];
  readonly types: readonly QuestionInfo[];
}

export function AddItems({ setId, topics, types }: AddItemsProps): ReactNode {
  const requestId = useRef<string>(null);
  const adding = useChange(async (order: Order) => {
    await api.sets.addItems.mutate({
      setId,
      requestId: (requestId.current ??= newRequestId()),
      ...order,
    });
    requestId.current = null;
  });

  function orderIn(field: (name: string) => string): Order {
    const id = field('pick');
    const kind = topics.some((topic) => topic.id === id) ? 'topic' : 'type';
    const level = levelSchema.parse(Number(field('level')));
    return {
      drill: { kind, id, level },
      count: Number(field('count')),
      points: Number(field('points')),
    };
  }

  return (
    <Panel
      title="Add questions"
      lead="A question has one type and one level for everyone, so all papers are equally hard. A tag’s types take turns."
    >
      <form
        className="grid grid-cols-3 items-end gap-3 sm:grid-cols-[1fr_6rem_6rem_6rem_auto]"
        onChange={() => (requestId.current = null)}
        onSubmit={submitting((field) => adding.make(orderIn(field)))}
      >
        <SelectField label="Tag or type" name="pick" className="max-sm:col-span-full">
          {topics.map((topic) => (
            <optgroup key={topic.id} label={topic.title}>
              <option value={topic.id}>{topic.title}, mixed</option>
              {types
                .filter((type) => type.topic === topic.id)
                .map(({ id, title }) => (
                  <option key={id} value={id}>
                    {title}
                  </option>
                ))}
            </optgroup>
          ))}
        </SelectField>
        <SelectField label="Level" name="level">
          {Array.from(levelSchema.values, (level) => (
            <option key={level}>{level}</option>
          ))}
        </SelectField>
        <InputField label="How many" name="count" type="number" required min={1} defaultValue={1} />
        <InputField label="Points each" name="points" {...POINTS_FIELD} defaultValue={1} />
        <Button
          type="submit"
          className="min-h-10.5 max-sm:col-span-full"
          busy={adding.isBusy}
          icon={<Plus className="size-4" />}
        >
          Add
        </Button>
        <Failure error={adding.error} />
      </form>
      <p className="text-sm text-muted">
        Or{' '}
        <Link href={`/sets/${setId}/paste`} prefetch={false} className="link">
          paste a program of your own
        </Link>
        , and see what can be asked of it.
      </p>
    </Panel>
  );
}
