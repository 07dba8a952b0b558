'use client';
import { useState, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { submitting, type Field } from '@/app/_lib/form';
import { useHydrated } from '@/app/_lib/hooks';
import { newRequestId } from '@/app/_lib/request-id';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { InputField, SelectField } from '@/app/_ui/labelled';
import type { Course } from '@/server/courses/courses';
import { useChange } from '@/app/_lib/use-change';

/** Only the browser knows its own zone, and its list of them may not be the server's. */
function ZoneField({ zone }: { zone?: string }): ReactNode {
  const isHydrated = useHydrated();
  const chosen = zone ?? (isHydrated ? Intl.DateTimeFormat().resolvedOptions().timeZone : 'UTC');
  const zones = isHydrated ? ['UTC', ...Intl.supportedValuesOf('timeZone')] : [];
  return (
    <SelectField
      key={chosen}
      label="Time zone"
      name="zone"
      defaultValue={chosen}
      hint={
        zone
          ? 'Changing it moves no deadline: each stays the same instant, shown on the new clock.'
          : 'Every date of the course is typed and shown in it.'
      }
    >
      {[...new Set([chosen, ...zones])].sort().map((each) => (
        <option key={each} value={each}>
          {each.replaceAll('_', ' ')}
        </option>
      ))}
    </SelectField>
  );
}

/** Without a course, it creates one. */
export function CourseForm({ course }: { course?: Course }): ReactNode {
  const [requestId] = useState(newRequestId);
  const { make, isBusy, error } = useChange(
    async (field: Field) => {
      const details = { title: field('title'), zone: field('zone') };
      if (!course) return api.courses.create.mutate({ ...details, requestId });
      await api.courses.edit.mutate({ ...details, courseId: course.id });
      return course.id;
    },
    (id) => `/courses/${id}`,
  );
  return (
    <form method="post" className="space-y-4" onSubmit={submitting(make)}>
      <InputField label="Title" name="title" defaultValue={course?.title} required />
      <ZoneField zone={course?.zone} />
      <Failure error={error} />
      <Button type="submit" className="button-primary" busy={isBusy}>
        {course ? 'Save' : 'Create the course'}
      </Button>
    </form>
  );
}
