import { useId, type ReactNode } from 'react';

interface PanelProps {
  readonly title: string;
  readonly lead?: ReactNode;
  readonly children: ReactNode;
}

/** A titled part of a page. */
export function Panel({ title, lead, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="card space-y-4 p-5">
      <div className="space-y-1">
        <h2 id={id} className="subtitle">
          {title}
        </h2>
        {lead && <p className="text-sm leading-relaxed text-muted">{lead}</p>}
      </div>
      {children}
    </section>
  );
}
