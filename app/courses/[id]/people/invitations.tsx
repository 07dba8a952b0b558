'use client';
import { Upload, UserPlus } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { counted } from '@/app/_lib/format';
import { newRequestId } from '@/app/_lib/request-id';
import { Button } from '@/app/_ui/button';
import type { Person } from '@/server/courses/people';
import { Panel } from '@/app/_ui/panel';
import { LoopbackWarning, SecretLink } from '../../_parts/secret-link';
import { useChange } from '@/app/_lib/use-change';
import { MailMergeButton } from './mail-merge-button';
import { PersonForm, type PersonInput } from './person-form';

export function Invitations(props: { courseId: string; people: readonly Person[] }): ReactNode {
  const { courseId, people } = props;
  const [isAdding, setAdding] = useState(false);
  const [requestId, setRequestId] = useState(newRequestId);
  const add = useChange(async (person: PersonInput) => {
    const id = await api.courses.addPerson.mutate({ courseId, requestId, ...person });
    setRequestId(newRequestId());
    return id;
  });
  const added = people.find(({ id }) => id === add.result);
  const links = people.flatMap(({ link }) => link ?? []);
  return (
    <Panel title="Invitations">
      <p className="text-sm text-muted">
        Everyone whom you list gets a personal link, and only that link makes an account theirs.
        {links.length > 0 &&
          ` The download holds the ${counted(links.length, 'link')} not yet used, as CSV for a mail merge.`}
      </p>
      <div className="flex flex-wrap gap-2">
        <Link href={`/courses/${courseId}/people/import`} className="button button-primary">
          Import a roster
          <Upload className="size-4" />
        </Link>
        <Button
          aria-expanded={isAdding}
          icon={<UserPlus className="size-4" />}
          onClick={() => setAdding(!isAdding)}
        >
          Add one person
        </Button>
        {links.length > 0 && <MailMergeButton courseId={courseId} />}
      </div>
      {isAdding && <PersonForm key={requestId} change={add} />}
      <div role="status" className="empty:hidden">
        {added?.link && <SecretLink label={`Personal link for ${added.name}`} link={added.link} />}
      </div>
      {links[0] && <LoopbackWarning link={links[0]} />}
    </Panel>
  );
}
