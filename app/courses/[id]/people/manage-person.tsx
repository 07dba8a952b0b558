'use client';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { submitting, type Field } from '@/app/_lib/form';
import { Button } from '@/app/_ui/button';
import { ConfirmButton } from '@/app/_ui/confirm-button';
import { Failure } from '@/app/_ui/failure';
import { SelectField } from '@/app/_ui/labelled';
import type { Person } from '@/server/courses/people';
import { SecretLink } from '../../_parts/secret-link';
import { useChange } from '@/app/_lib/use-change';
import { PersonForm, type PersonInput } from './person-form';

interface ManageProps {
  readonly courseId: string;
  readonly person: Person;
  readonly people: readonly Person[];
}

export function ManagePerson({ courseId, person, people }: ManageProps): ReactNode {
  const { id: memberId, name, link, account, isRemoved } = person;
  const target = { courseId, memberId };
  const edit = useChange((input: PersonInput) =>
    api.courses.editPerson.mutate({ ...target, ...input }),
  );
  const reissue = useChange(() => api.courses.reissueInvitation.mutate(target));
  const toggle = useChange(
    () =>
      isRemoved
        ? api.courses.restorePerson.mutate(target)
        : api.courses.removePeople.mutate({ courseId, memberIds: [memberId] }),
    person.isYou ? (): string => '/courses' : undefined,
  );
  return (
    <div className="grid items-start gap-6 border-t border-line bg-paper p-4 sm:px-5 lg:grid-cols-2">
      <div className="min-w-0 space-y-4">
        {link && <SecretLink label={`Personal link for ${name}`} link={link} />}
        {account && <p className="text-sm wrap-anywhere text-muted">Signs in as {account}.</p>}
        {person.origin === 'code' && account && !isRemoved && (
          <LinkToRoster {...{ courseId, person, people }} />
        )}
        <Failure error={reissue.error ?? toggle.error} />
        <div className="flex flex-wrap gap-2">
          {!isRemoved && !account && (
            <Button busy={reissue.isBusy} onClick={() => reissue.make()}>
              Issue a new link
            </Button>
          )}
          {!isRemoved && account && !person.isYou && (
            <ConfirmButton
              label="Disconnect the account"
              question={`Take the place of ${name} from this account?`}
              busy={reissue.isBusy}
              onConfirm={() => reissue.make()}
            >
              <p className="wrap-anywhere">
                {account} will be out of the course. The work stays, for whoever accepts the new
                link.
              </p>
            </ConfirmButton>
          )}
          {person.isYou ? (
            <ConfirmButton
              label="Leave the course"
              question="Leave this course?"
              busy={toggle.isBusy}
              onConfirm={() => toggle.make()}
            >
              <p>Only another instructor can let you back in.</p>
            </ConfirmButton>
          ) : (
            <Button busy={toggle.isBusy} onClick={() => toggle.make()}>
              {isRemoved ? 'Restore' : 'Remove from the course'}
            </Button>
          )}
        </div>
        <p className="text-sm text-muted">
          A removed person cannot enter the course. Their work stays, and comes back with them.
        </p>
      </div>
      <div className="space-y-2" onInput={edit.reset}>
        <PersonForm person={person} change={edit} />
        <p role="status" className="text-sm text-good">
          {edit.isDone && 'Saved.'}
        </p>
      </div>
    </div>
  );
}

function LinkToRoster({ courseId, person, people }: ManageProps): ReactNode {
  const { make, isBusy, error } = useChange((field: Field) =>
    api.courses.linkToRoster.mutate({
      courseId,
      memberId: person.id,
      listedId: field('listedId'),
    }),
  );
  const unclaimed = people.filter(
    ({ role, account, isRemoved }) => role === 'learner' && !account && !isRemoved,
  );
  if (unclaimed.length === 0) return null;
  // Nobody is preselected, since anyone can sign up under any name and address.
  const isAlike = ({ email, name }: Person): boolean =>
    email?.toLowerCase() === person.account || name === person.name;
  return (
    <form method="post" className="space-y-3" onSubmit={submitting(make)}>
      <SelectField
        label="Who is this on the roster?"
        name="listedId"
        hint="Their name and address are only their own word, so make sure. Their work moves with them."
        required
      >
        <option value="">Choose someone who has not joined</option>
        {[...unclaimed.filter(isAlike), ...unclaimed.filter((each) => !isAlike(each))].map(
          ({ id, name, studentId, email }) => (
            <option key={id} value={id}>
              {[name, studentId, email].filter(Boolean).join(' · ')}
            </option>
          ),
        )}
      </SelectField>
      <Failure error={error} />
      <Button type="submit" busy={isBusy}>
        Link to the roster
      </Button>
    </form>
  );
}
