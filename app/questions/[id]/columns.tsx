import type { ReactNode } from 'react';

/** The program on the left and the question on the right, or one above the other. */
export function Columns(props: { program: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
      {props.program}
      <div className="space-y-5">{props.children}</div>
    </div>
  );
}
