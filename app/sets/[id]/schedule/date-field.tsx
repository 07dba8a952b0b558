'use client';
import { useState, type ReactNode } from 'react';
import { InputField } from '@/app/_ui/labelled';
import { formatInstant, instantOf } from '@/server/courses/dates';

interface DateFieldProps {
  readonly label: string;
  readonly name: string;
  readonly zone: string;
  readonly initial: string | null;
  readonly required?: boolean;
}

/** Says back which instant it means, since the browser's own clock may be in another zone. */
export function DateField({ zone, initial, ...field }: DateFieldProps): ReactNode {
  const [text, setText] = useState(initial ?? '');
  const instant = instantOf(text, zone);
  const meaning = typeof instant === 'string' ? `That ${instant}.` : formatInstant(instant, zone);
  return (
    <InputField
      {...field}
      type="datetime-local"
      max="9999-12-31T23:59"
      value={text}
      hint={text === '' ? `In ${zone}` : meaning}
      onChange={({ target }) => setText(target.value)}
    />
  );
}
