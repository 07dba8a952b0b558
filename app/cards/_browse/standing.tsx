import type { ReactNode } from 'react';
import { formatDue } from '@/app/_lib/intervals';
import type { Standing } from '@/server/cards/standing';

export function StandingView({ standing }: { standing: Standing }): ReactNode {
  const { suspended, buried, leech } = standing;
  const badges = [
    suspended && { name: 'Suspended', colours: 'bg-partial-soft text-partial' },
    buried && { name: 'Buried', colours: 'bg-sunken text-muted' },
    leech && { name: 'Leech', colours: 'bg-bad-soft text-bad' },
  ].filter((badge) => badge !== false);
  return (
    <span className="flex flex-wrap items-center gap-1.5 text-sm text-muted">
      {badges.map(({ name, colours }) => (
        <span key={name} className={`rounded-full px-2 py-0.5 text-xs font-medium ${colours}`}>
          {name}
        </span>
      ))}
      {formatDue(standing)}
    </span>
  );
}
