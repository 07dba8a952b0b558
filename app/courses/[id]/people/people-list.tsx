'use client';
import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { counted, formatNumber } from '@/app/_lib/format';
import { Button } from '@/app/_ui/button';
import { ConfirmButton } from '@/app/_ui/confirm-button';
import { Failure } from '@/app/_ui/failure';
import { InputField, SelectField } from '@/app/_ui/labelled';
import type { Person } from '@/server/courses/people';
import { Chip } from '../../_parts/chip';
import { ROLE_NAMES } from '../../_parts/roles';
import { useChange } from '@/app/_lib/use-change';
import { ManagePerson } from './manage-person';

const PAGE_SIZE = 100;

const STANDINGS = {
  joined: { label: 'Joined', colours: 'bg-good-soft text-good' },
  code: { label: 'Joined by code', colours: 'bg-partial-soft text-partial' },
  invited: { label: 'Invited', colours: undefined },
  gone: { label: 'Account deleted', colours: undefined },
  removed: { label: 'Removed', colours: 'bg-bad-soft text-bad' },
};

function standingOf({ isRemoved, isInvited, account, origin }: Person): keyof typeof STANDINGS {
  if (isRemoved) return 'removed';
  if (account) return origin === 'code' ? 'code' : 'joined';
  return isInvited ? 'invited' : 'gone';
}

function detailsOf({ studentId, email, login, section }: Person): string {
  return [studentId, email ?? login, section].filter(Boolean).join(' · ');
}

function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

interface PeopleListProps {
  readonly courseId: string;
  readonly people: readonly Person[];
  readonly mayChange: boolean;
}

export function PeopleList({ courseId, people, mayChange }: PeopleListProps): ReactNode {
  const [search, setSearch] = useState('');
  const [standing, setStanding] = useState('');
  const [shown, setShown] = useState(PAGE_SIZE);
  const [openId, setOpenId] = useState<string | null>(null);

  const words = folded(search).split(/\s+/);
  const found = people.filter((person) => {
    const text = folded(`${person.name} ${detailsOf(person)} ${person.account ?? ''}`);
    const isWanted = standing === '' || standingOf(person) === standing;
    return isWanted && words.every((word) => text.includes(word));
  });
  const learners = people.filter(isEnrolled);
  const joined = learners.filter(({ account }) => account).length;
  return (
    <section aria-label="People" className="space-y-3">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div>
          <h2 className="subtitle">People</h2>
          <p className="text-sm text-muted">
            {counted(learners.length, 'learner')}, {formatNumber(joined)} joined
          </p>
        </div>
        <div className="grid grid-cols-2 gap-3">
          <InputField
            label="Search"
            type="search"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
          <SelectField
            label="Show"
            value={standing}
            onChange={(event) => setStanding(event.target.value)}
          >
            <option value="">Everyone</option>
            {Object.entries(STANDINGS).map(([value, { label }]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </SelectField>
        </div>
      </div>
      <ul className="card divide-y divide-line overflow-hidden">
        {found.length === 0 && <li className="p-5 text-muted">Nobody matches.</li>}
        {found.slice(0, shown).map((person) => {
          const isOpen = person.id === openId;
          return (
            <li key={person.id}>
              <PersonRow person={person}>
                {mayChange && (
                  <Button
                    className="button-quiet -mr-2 px-2"
                    aria-label={`Manage ${person.name}`}
                    aria-expanded={isOpen}
                    icon={<ChevronDown className={`size-4 ${isOpen ? 'rotate-180' : ''}`} />}
                    onClick={() => setOpenId(isOpen ? null : person.id)}
                  >
                    <span className="max-sm:hidden">Manage</span>
                  </Button>
                )}
              </PersonRow>
              {isOpen && mayChange && <ManagePerson {...{ courseId, person, people }} />}
            </li>
          );
        })}
      </ul>
      <div className="flex flex-wrap justify-between gap-3">
        {found.length > shown && (
          <Button onClick={() => setShown(Infinity)}>Show all {formatNumber(found.length)}</Button>
        )}
        {mayChange && <RemoveLearners courseId={courseId} learners={found.filter(isEnrolled)} />}
      </div>
    </section>
  );
}

function isEnrolled({ role, isRemoved }: Person): boolean {
  return role === 'learner' && !isRemoved;
}

function PersonRow({ person, children }: { person: Person; children: ReactNode }): ReactNode {
  const { label, colours } = STANDINGS[standingOf(person)];
  return (
    <div className="flex items-center gap-2 px-4 py-2.5 sm:px-5">
      <div className="min-w-0 grow wrap-anywhere">
        <p className="font-medium">
          {person.name}
          {person.isYou && <span className="font-normal text-muted"> (you)</span>}
        </p>
        <p className="text-sm text-muted">{detailsOf(person)}</p>
      </div>
      <div className="flex shrink-0 items-end gap-1.5 max-sm:flex-col">
        {person.role !== 'learner' && (
          <Chip colours="bg-accent-soft text-accent">{ROLE_NAMES[person.role]}</Chip>
        )}
        <Chip colours={colours}>{label}</Chip>
      </div>
      {children}
    </div>
  );
}

function RemoveLearners(props: { courseId: string; learners: readonly Person[] }): ReactNode {
  const { courseId, learners } = props;
  const { make, isBusy, error } = useChange((memberIds: string[]) =>
    api.courses.removePeople.mutate({ courseId, memberIds }),
  );
  if (learners.length < 2) return null;
  const these = `these ${counted(learners.length, 'learner')}`;
  return (
    <>
      <Failure error={error} />
      <ConfirmButton
        label={`Remove ${these}`}
        question={`Remove ${these}?`}
        className="button-quiet ml-auto"
        busy={isBusy}
        onConfirm={() => make(learners.map(({ id }) => id))}
      >
        <p>They will be unable to enter the course. Their work stays, and each can be restored.</p>
      </ConfirmButton>
    </>
  );
}
