import type { ReactNode } from 'react';
import type { Drawing, DrawnNode } from './drawing';

const ROLE_NOTES: Partial<Record<DrawnNode['role'], string>> = {
  root: ' (a root)',
  subject: ' (asked about)',
};

/** All that the picture says, for a screen reader or for a graph too big to take in. */
export function GraphText({ drawing: { nodes, edges } }: { drawing: Drawing }): ReactNode {
  return (
    <details className="border-t border-line px-4 py-2 text-sm">
      <summary className="py-1 text-muted">The graph as text</summary>
      <ul className="space-y-2 py-2 wrap-anywhere">
        {nodes.map((node, index) => (
          <li key={index}>
            <code>{node.label}</code>
            {ROLE_NOTES[node.role]}
            {edges
              .filter(({ from }) => from === index)
              .map(({ to, label, grows }, call) => (
                <p key={call} className="pl-5 text-muted">
                  calls <code>{nodes[to]?.label}</code>
                  {label && ` (${label})`}
                  {grows && ', with a larger type'}
                </p>
              ))}
          </li>
        ))}
      </ul>
    </details>
  );
}
