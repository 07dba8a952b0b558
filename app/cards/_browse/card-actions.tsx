'use client';
import { useMutation } from '@tanstack/react-query';
import { Check, Undo2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useRef, useState, type ReactNode } from 'react';
import { api, messageOf } from '@/app/_lib/client';
import { counted } from '@/app/_lib/format';
import { newRequestId } from '@/app/_lib/request-id';
import { ACTION_NAMES } from '@/app/_lib/study-words';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { InputField, SelectField } from '@/app/_ui/labelled';
import type { Selection } from '@/server/cards/browse';
import type { Undoable } from '@/server/study/undo';
import { OPERATIONS } from './operations';

interface CardActionsProps {
  readonly selection: Selection;
  readonly size: number;
  readonly undoable?: Undoable | null;
  /** Where to go once the cards are deleted, if this page is about them. */
  readonly afterDeleting?: string;
  readonly onDone?: () => void;
}

export function CardActions(props: CardActionsProps): ReactNode {
  const { selection, size, undoable, afterDeleting, onDone } = props;
  const router = useRouter();
  const [chosen, setChosen] = useState(0);
  const [value, setValue] = useState('');
  const report = useRef<HTMLParagraphElement>(null);
  const operation = OPERATIONS[chosen];

  const doing = useMutation({
    mutationFn: (work: () => Promise<string>) => work(),
    onSuccess() {
      onDone?.();
      report.current?.focus();
      router.refresh();
    },
  });
  async function apply(): Promise<string> {
    const done = (await operation?.run({ selection, value, requestId: newRequestId() })) ?? '';
    if (operation?.name === 'Delete' && afterDeleting) router.replace(afterDeleting);
    return done;
  }
  async function undo({ action, kind }: Undoable): Promise<string> {
    await api.study.undo.mutate({ tags: [], action });
    return `Undid the ${ACTION_NAMES[kind]}.`;
  }

  return (
    <>
      {size > 0 && (
        <form
          className="flex flex-wrap items-end gap-3 pb-2"
          onSubmit={(event) => {
            event.preventDefault();
            if (!doing.isPending) doing.mutate(apply);
          }}
        >
          <SelectField
            label="Action"
            value={chosen}
            onChange={({ target }) => setChosen(Number(target.value))}
          >
            {OPERATIONS.map(({ name }, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </SelectField>
          {operation?.field && (
            <InputField
              {...operation.field}
              required
              value={value}
              onChange={({ target }) => setValue(target.value)}
            />
          )}
          <Button
            type="submit"
            className="min-h-10.5"
            busy={doing.isPending}
            icon={<Check className="size-4" />}
          >
            Apply to {counted(size, 'card')}
          </Button>
          {operation?.caution && (
            <p className="basis-full text-sm text-muted">{operation.caution}</p>
          )}
        </form>
      )}
      {doing.error && <Alert>{messageOf(doing.error)}</Alert>}
      <div className="flex flex-wrap items-center gap-x-4">
        <p ref={report} tabIndex={-1} role="status" className="text-sm text-good">
          {doing.data}
        </p>
        {undoable && undoable.kind !== 'rate' && (
          <Button
            className="button-quiet px-2"
            icon={<Undo2 className="size-4" />}
            onClick={() => doing.mutate(() => undo(undoable))}
          >
            Undo the {ACTION_NAMES[undoable.kind]}
          </Button>
        )}
      </div>
    </>
  );
}
