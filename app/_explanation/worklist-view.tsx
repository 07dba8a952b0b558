import type { ReactNode } from 'react';
import type { Drawing } from './drawing';
import type { Worklist } from './worklist';

export function WorklistView(props: { drawing: Drawing; worklist: Worklist }): ReactNode {
  const { current, waiting, done } = props.worklist;
  // Each row is drawn like its nodes, so this is the graph's legend too.
  const rows = [
    { name: 'Now', nodes: current, look: 'border-lit-edge bg-lit' },
    { name: 'Worklist', nodes: waiting, look: 'border-dashed border-ink' },
    { name: 'Done', nodes: done, look: 'border-edge bg-sunken' },
  ];
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-4 gap-y-2 border-t border-line px-4 py-3">
      {rows.map(({ name, nodes, look }) => (
        <div key={name} className="contents">
          <dt className="eyebrow">{name}</dt>
          <dd className="flex flex-wrap gap-1.5 text-xs">
            {nodes.length === 0 && <span className="py-0.75 text-muted">nothing</span>}
            {nodes.map((node) => (
              <code key={node} className={`rounded border px-1.5 py-0.5 wrap-anywhere ${look}`}>
                {props.drawing.nodes[node]?.label}
              </code>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
