'use client';
import type { ReactNode } from 'react';
import { submitting, type Field } from '@/app/_lib/form';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { InputField, SelectField } from '@/app/_ui/labelled';
import type { Role } from '@/server/courses/access';
import type { Identity } from '@/server/courses/identity';
import type { Person } from '@/server/courses/people';
import { ROLE_NAMES } from '../../_parts/roles';
import type { Change } from '@/app/_lib/use-change';

export interface PersonInput {
  readonly identity: Identity;
  readonly role: Role;
}

function personIn(field: Field): PersonInput {
  return {
    role: field('role') as Role,
    identity: {
      name: field('name'),
      email: field('email'),
      studentId: field('studentId'),
      lmsId: field('lmsId'),
      login: field('login'),
      section: field('section'),
    },
  };
}

/** Without a person, it adds one. */
export function PersonForm(props: {
  person?: Person;
  change: Change<PersonInput, unknown>;
}): ReactNode {
  const { person, change } = props;
  const filled = (name: keyof Identity): { name: string; defaultValue: string } => ({
    name,
    defaultValue: person?.[name] ?? '',
  });
  return (
    <form
      method="post"
      autoComplete="off"
      className="space-y-3"
      onSubmit={submitting((field) => change.make(personIn(field)))}
    >
      <div className="grid gap-3 sm:grid-cols-2">
        <InputField label="Name" {...filled('name')} required autoFocus={!person} />
        <SelectField label="Role" name="role" defaultValue={person?.role}>
          {Object.entries(ROLE_NAMES).map(([role, name]) => (
            <option key={role} value={role}>
              {name}
            </option>
          ))}
        </SelectField>
        <InputField label="Email (optional)" inputMode="email" {...filled('email')} />
        <InputField label="Student id (optional)" {...filled('studentId')} />
        {person && (
          <>
            <InputField label="Login (optional)" {...filled('login')} />
            <InputField label="Canvas id (optional)" {...filled('lmsId')} />
            <InputField label="Section (optional)" {...filled('section')} />
          </>
        )}
      </div>
      <Failure error={change.error} />
      <Button type="submit" busy={change.isBusy}>
        {person ? 'Save' : 'Add and make a link'}
      </Button>
    </form>
  );
}
