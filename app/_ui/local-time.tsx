'use client';
import type { ReactNode } from 'react';
import { useHydrated } from '../_lib/hooks';

/** Only the browser knows the reader's time zone. */
export function LocalTime({ iso }: { iso: string }): ReactNode {
  const text = useHydrated()
    ? new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
    : iso.slice(0, 'yyyy-mm-dd'.length);
  return <time dateTime={iso}>{text}</time>;
}
