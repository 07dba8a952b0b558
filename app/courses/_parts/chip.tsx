import type { ReactNode } from 'react';

export function Chip(props: { colours?: string; children: ReactNode }): ReactNode {
  const { colours = 'bg-sunken text-muted', children } = props;
  return (
    <span className={`shrink-0 rounded-full px-2.5 py-1 text-xs font-medium ${colours}`}>
      {children}
    </span>
  );
}
