'use client';
import type { ReactNode } from 'react';
import { api } from '../_lib/client';
import { submitting, type Field } from '../_lib/form';
import { Button } from '../_ui/button';
import { Failure } from '../_ui/failure';
import { InputField } from '../_ui/labelled';
import { useChange } from '@/app/_lib/use-change';

export function JoinForm({ hasAccount }: { hasAccount: boolean }): ReactNode {
  const { make, isBusy, error } = useChange(
    async (field: Field) => {
      const code = field('code');
      if (hasAccount) return `/courses/${await api.courses.join.mutate({ code })}`;
      return `/join/${code.replace(/[^A-Za-z\d]/g, '') || '-'}`;
    },
    (page) => page,
  );
  return (
    <form method="post" className="space-y-4" onSubmit={submitting(make)}>
      <InputField
        label="Course code"
        name="code"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        hint="Ten letters and digits, from your instructor. A personal link needs no code."
        required
      />
      <Failure error={error} />
      <Button type="submit" busy={isBusy}>
        Join
      </Button>
    </form>
  );
}
