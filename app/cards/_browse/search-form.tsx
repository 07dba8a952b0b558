'use client';
import { Search as SearchIcon } from 'lucide-react';
import Form from 'next/form';
import type { ChangeEvent, ReactNode } from 'react';
import { tagTitle } from '@/app/_lib/tags';
import { InputField, SelectField } from '@/app/_ui/labelled';
import type { Search } from '@/server/cards/search';
import type { Sort, State } from '@/server/cards/states';
import { ALL_CARDS } from '@/server/study/filing';

const STATE_NAMES: Record<State, string> = {
  due: 'Due today',
  new: 'New',
  learning: 'Learning',
  review: 'In review',
  suspended: 'Suspended',
  buried: 'Buried',
  leech: 'Leeches',
};

const SORT_NAMES: Record<Sort, string> = {
  position: 'Order of learning',
  due: 'Due first',
  lapses: 'Most lapses',
  difficulty: 'Hardest',
};

function optionsOf(names: Record<string, string>): ReactNode {
  return Object.entries(names).map(([value, name]) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));
}

interface SearchFormProps {
  readonly search: Search;
  readonly sort: Sort;
  readonly tags: readonly string[];
}

export function SearchForm({ search, sort, tags }: SearchFormProps): ReactNode {
  const onChange = ({ target }: ChangeEvent<HTMLSelectElement>): void =>
    target.form?.requestSubmit();
  return (
    <Form
      action="/cards"
      prefetch={false}
      role="search"
      className="grid grid-cols-2 gap-3 sm:grid-cols-3"
    >
      <div className="col-span-full flex items-start gap-3">
        <InputField
          label="Search"
          name="q"
          type="search"
          defaultValue={search.text}
          maxLength={500}
          className="grow"
          hint='Words, "a phrase", tag:erasure or is:leech. A minus before one leaves it out.'
        />
        <button type="submit" className="button mt-6 min-h-10.5">
          <SearchIcon className="size-4" />
          Find
        </button>
      </div>
      <SelectField
        label="Tag"
        name="tag"
        defaultValue={search.tag ?? ''}
        onChange={onChange}
        className="max-sm:col-span-full"
      >
        <option value="">Any</option>
        {tags
          .filter((tag) => tag !== ALL_CARDS)
          .map((tag) => (
            <option key={tag} value={tag}>
              {tagTitle(tag)}
            </option>
          ))}
      </SelectField>
      <SelectField label="State" name="state" defaultValue={search.state ?? ''} onChange={onChange}>
        <option value="">Any</option>
        {optionsOf(STATE_NAMES)}
      </SelectField>
      <SelectField label="Order" name="sort" defaultValue={sort} onChange={onChange}>
        {optionsOf(SORT_NAMES)}
      </SelectField>
    </Form>
  );
}
