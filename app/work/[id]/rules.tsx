import type { ReactNode } from 'react';
import { counted, pointsOf } from '@/app/_lib/format';
import type { Paper } from '@/server/papers/view';

export function Rules({ paper: { rules, length, outOf } }: { paper: Paper }): ReactNode {
  return (
    <ul aria-label="Rules" className="list-disc space-y-1 pl-5">
      {[`${counted(length, 'question')}, ${pointsOf(outOf)}`, ...rules].map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
}
