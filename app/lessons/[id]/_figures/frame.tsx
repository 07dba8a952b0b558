import type { ReactNode } from 'react';

export interface FrameProps {
  readonly title: ReactNode;
  /** At the other end of the heading: a remark, or controls. */
  readonly aside?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Frame({ title, aside, className = '', children }: FrameProps): ReactNode {
  return (
    <figure className={`card overflow-hidden ${className}`}>
      <figcaption className="flex flex-wrap items-center justify-between gap-x-4 gap-y-0.5 border-b border-line px-4 py-2 text-xs text-muted">
        <span className="min-w-0 font-medium wrap-anywhere">{title}</span>
        {aside}
      </figcaption>
      {children}
    </figure>
  );
}
