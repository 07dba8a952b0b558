import { Check, CircleDashed, Contrast, KeyRound, Minus, X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GradedAttempt } from '@/server/attempts/schemas';

type Status = GradedAttempt['status'];

interface Look {
  readonly label: string;
  readonly Icon: LucideIcon;
  readonly colours: string;
}

const LOOKS: Record<Status | 'open', Look> = {
  correct: { label: 'Correct', Icon: Check, colours: 'bg-good-soft text-good' },
  partial: { label: 'Partly right', Icon: Contrast, colours: 'bg-partial-soft text-partial' },
  wrong: { label: 'Not right', Icon: X, colours: 'bg-bad-soft text-bad' },
  skipped: { label: 'Skipped', Icon: Minus, colours: 'bg-sunken text-muted' },
  unreadable: { label: 'Could not be read', Icon: X, colours: 'bg-bad-soft text-bad' },
  ungraded: { label: 'The key', Icon: KeyRound, colours: 'bg-sunken text-muted' },
  open: { label: 'Not answered yet', Icon: CircleDashed, colours: 'bg-accent-soft text-accent' },
};

export function lookOf(status: Status | null, score: number | null): Look {
  const look = LOOKS[status ?? 'open'];
  if (status !== 'partial' || score === null) return look;
  return { ...look, label: `${look.label}, ${Math.round(score * 100)}%` };
}

export function StatusBadge(props: { status: Status | null; score: number | null }): ReactNode {
  const { label, Icon, colours } = lookOf(props.status, props.score);
  return (
    <span
      className={`inline-flex shrink-0 items-center gap-1.5 rounded-full px-2.5 py-1 text-xs font-medium ${colours}`}
    >
      <Icon className="size-3.5" />
      {label}
    </span>
  );
}
