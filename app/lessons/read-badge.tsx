import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

export function ReadBadge(): ReactNode {
  return (
    <span className="inline-flex items-center gap-1 rounded-full bg-good-soft px-2.5 py-1 text-xs font-medium text-good">
      <Check className="size-3.5" />
      Read
    </span>
  );
}
