import { useId, type ReactNode } from 'react';

interface PanelProps {
  readonly title: string;
  /** What its chart shows, in a sentence. With nothing to show, what would fill it. */
  readonly summary: string;
  readonly children?: ReactNode;
}

export function Panel({ title, summary, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="card flex min-w-0 flex-col gap-5 p-4 sm:p-6">
      <div className="grow space-y-1">
        <h2 id={id} className="subtitle">
          {title}
        </h2>
        <p className="text-sm leading-relaxed text-muted">{summary}</p>
      </div>
      {children}
    </section>
  );
}

export function Legend({ children }: { children: ReactNode }): ReactNode {
  return (
    <div aria-hidden className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
      {children}
    </div>
  );
}

/** `children` draw the mark, in a square of side 12. */
export function LegendEntry(props: { label: string; children: ReactNode }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1.5">
      <svg viewBox="0 0 12 12" className="size-3">
        {props.children}
      </svg>
      {props.label}
    </span>
  );
}
