'use client';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { counted, formatNumber } from '@/app/_lib/format';
import { useHydrated } from '@/app/_lib/hooks';
import { tagsTitle, tagTitle, withTags } from '@/app/_lib/tags';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { InputField } from '@/app/_ui/labelled';
import { ALL_CARDS } from '@/server/study/filing';
import type { Exportable } from '@/server/transfer/exportable';
import { download } from '@/app/_lib/download';

const MOST_SHOWN = 60;

export function ExportForm({ tags }: { tags: Exportable }): ReactNode {
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const [filter, setFilter] = useState('');
  const isLive = useHydrated();
  const saving = useMutation({ mutationFn: () => download(withTags('/api/cards/export', chosen)) });

  const cardsOf = (wanted: string): number => tags.find(({ tag }) => tag === wanted)?.cards ?? 0;
  const choices = tags.filter(({ tag }) => tag !== ALL_CARDS);
  const found = choices.filter(({ tag }) =>
    `${tag} ${tagTitle(tag).toLowerCase()}`.includes(filter.trim().toLowerCase()),
  );
  function toggle(tag: string): void {
    saving.reset();
    setChosen(chosen.includes(tag) ? chosen.filter((other) => other !== tag) : [...chosen, tag]);
  }

  return (
    <>
      <div className="card flex flex-wrap items-center justify-between gap-4 p-5">
        <div className="min-w-0 grow basis-56" aria-live="polite">
          <h2 className="subtitle wrap-anywhere">{tagsTitle(chosen)}</h2>
          <p className="text-sm text-muted">
            {chosen.length > 1
              ? 'Every card with any of these tags, once.'
              : counted(cardsOf(chosen[0] ?? ALL_CARDS), 'card')}
            {saving.data && (
              <span className="text-good wrap-anywhere"> Saved as {saving.data}.</span>
            )}
          </p>
        </div>
        <Button
          className="button-primary button-large"
          icon={<Download className="size-4" />}
          busy={saving.isPending}
          onClick={() => saving.mutate()}
        >
          Download
        </Button>
      </div>
      {saving.error && <Alert>{saving.error.message}</Alert>}
      {choices.length > MOST_SHOWN && (
        <InputField
          label="Find a tag"
          type="search"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
          hint={`Showing ${Math.min(MOST_SHOWN, found.length)} of ${counted(choices.length, 'tag')}.`}
        />
      )}
      <fieldset disabled={!isLive} className="min-w-0">
        <legend className="mb-2 text-sm font-medium">Only the cards with these tags</legend>
        <div className="grid gap-2 sm:grid-cols-2">
          {found.slice(0, MOST_SHOWN).map(({ tag, cards }) => (
            <label
              key={tag}
              className="card flex min-h-11 cursor-pointer items-center gap-3 px-4 text-sm has-checked:bg-accent-soft"
            >
              <input
                type="checkbox"
                className="size-5 shrink-0 accent-accent"
                checked={chosen.includes(tag)}
                onChange={() => toggle(tag)}
              />
              <span className="grow font-medium wrap-anywhere">{tagTitle(tag)}</span>
              <span className="text-muted tabular-nums">
                {formatNumber(cards)}
                <span className="sr-only"> cards</span>
              </span>
            </label>
          ))}
        </div>
      </fieldset>
    </>
  );
}
