import type { ReactNode } from 'react';

interface PersonProps {
  readonly person: { readonly studentId: string | null; readonly section: string | null };
  /** Their name. */
  readonly children: ReactNode;
}

/** The head of a learner's row. */
export function PersonCell({ person: { studentId, section }, children }: PersonProps): ReactNode {
  return (
    <th scope="row" className="min-w-40 wrap-anywhere">
      {children}
      <span className="block text-xs font-normal text-muted">
        {[studentId, section].filter(Boolean).join(' · ')}
      </span>
    </th>
  );
}
