'use client';
import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { isTagId, TAGS } from '@/content/tags';
import { ALL_CARDS } from '@/server/study/filing';
import type { TagSummary } from '@/server/study/tags';
import { api, asLearner, messageOf } from '../_lib/client';
import { formatNumber } from '../_lib/format';
import { useHydrated } from '../_lib/hooks';
import { reviewPath, tagsTitle, tagTitle, withTags } from '../_lib/tags';
import { Alert } from '../_ui/alert';
import { InputField } from '../_ui/labelled';
import { COUNT_LOOKS, CountList } from './_stage/counts';

/** An imported deck may bring thousands of tags. */
const MOST_ROWS = 60;

/** The syllabus in its order, then the kinds of card, then the learner's own tags. */
function rankOf({ tag }: TagSummary): number {
  const syllabus = Object.keys(TAGS);
  if (isTagId(tag)) return syllabus.indexOf(tag);
  return syllabus.length + (tag.includes(' ') ? 0 : 1);
}

export function TagChooser({ summaries }: { summaries: readonly TagSummary[] }): ReactNode {
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const [filter, setFilter] = useState('');
  // Tags overlap and share the daily limits, so their counts do not add up.
  const together = useQuery({
    queryKey: ['counts', chosen],
    queryFn: () => asLearner(() => api.study.counts.query({ tags: [...chosen] })),
    enabled: chosen.length > 1,
    gcTime: 0,
  });
  const alone = summaries.find(({ tag }) => tag === (chosen[0] ?? ALL_CARDS))?.counts;
  const counts = chosen.length > 1 ? together.data : alone;

  const tags = summaries
    .filter(({ tag }) => tag !== ALL_CARDS)
    .sort((a, b) => rankOf(a) - rankOf(b));
  const found = tags.filter(({ tag }) =>
    `${tag} ${tagTitle(tag).toLowerCase()}`.includes(filter.trim().toLowerCase()),
  );
  const toggle = (tag: string): void =>
    setChosen(chosen.includes(tag) ? chosen.filter((other) => other !== tag) : [...chosen, tag]);

  return (
    <>
      <section
        aria-label="Today"
        className="card flex flex-wrap items-center justify-between gap-x-8 gap-y-4 p-5"
      >
        <div className="min-w-0 grow basis-56 space-y-2" aria-live="polite">
          <h2 className="subtitle wrap-anywhere">{tagsTitle(chosen)}</h2>
          <CountList counts={counts} />
        </div>
        <div className="flex flex-wrap gap-3">
          <Link
            href={reviewPath(chosen)}
            prefetch={false}
            className="button button-primary button-large"
          >
            Start reviewing
            <ArrowRight className="size-4" />
          </Link>
          <Link
            href={withTags('/review/cram', chosen)}
            prefetch={false}
            className="button button-large"
          >
            Cram
          </Link>
        </div>
      </section>
      {together.error && <Alert>{messageOf(together.error)}</Alert>}
      {tags.length > MOST_ROWS && (
        <InputField
          label="Find a tag"
          type="search"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
          hint={`Showing ${Math.min(MOST_ROWS, found.length)} of ${formatNumber(tags.length)} tags.`}
        />
      )}
      <TagTable rows={found.slice(0, MOST_ROWS)} chosen={chosen} onToggle={toggle} />
    </>
  );
}

interface TagTableProps {
  readonly rows: readonly TagSummary[];
  readonly chosen: readonly string[];
  readonly onToggle: (tag: string) => void;
}

function TagTable({ rows, chosen, onToggle }: TagTableProps): ReactNode {
  const isLive = useHydrated();
  const cell = 'px-1.5 text-right tabular-nums last:pr-4 sm:w-24 sm:px-4';
  return (
    <div className="card overflow-hidden">
      <table className="w-full text-sm">
        <caption className="sr-only">Choose one or more tags</caption>
        <thead>
          <tr className="h-11 text-xs text-muted">
            <th scope="col" className="pl-4 text-left">
              Choose one or more tags
            </th>
            <th scope="col" className={`${cell} max-sm:hidden`}>
              Cards
            </th>
            {COUNT_LOOKS.map(({ key, name }) => (
              <th key={key} scope="col" className={cell}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ tag, cards, counts }) => (
            <tr key={tag} className="border-t border-line has-checked:bg-accent-soft">
              <th scope="row" className="text-left font-medium">
                <label className="flex min-h-11 cursor-pointer items-center gap-3 pl-4 wrap-anywhere">
                  <input
                    type="checkbox"
                    className="size-5 shrink-0 accent-accent"
                    disabled={!isLive}
                    checked={chosen.includes(tag)}
                    onChange={() => onToggle(tag)}
                  />
                  {tagTitle(tag)}
                </label>
              </th>
              <td className={`${cell} text-muted max-sm:hidden`}>{formatNumber(cards)}</td>
              {COUNT_LOOKS.map(({ key, colour }) => (
                <td
                  key={key}
                  className={`${cell} ${counts[key] ? `font-semibold ${colour}` : 'text-muted'}`}
                >
                  {counts[key]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
