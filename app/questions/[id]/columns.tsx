import type { ReactNode } from 'react';

/** Program left and question right, or one above the other. The shorter stays in view. */
export function Columns(props: { program: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
      <div className="lg:sticky lg:top-4">{props.program}</div>
      <div className="space-y-5 lg:sticky lg:top-4">{props.children}</div>
    </div>
  );
}
