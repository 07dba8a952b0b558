import type { ReactNode } from 'react';
import type { Stage } from '@/server/papers/stage';
import type { Kind } from '@/server/sets/schedule';
import type { SetPhase } from '@/server/sets/view';

export const KIND_NAMES: Record<Kind, string> = { exam: 'Exam', homework: 'Homework' };

const TONES = {
  quiet: 'bg-sunken text-muted',
  live: 'bg-accent-soft text-accent',
  waiting: 'bg-partial-soft text-partial',
  done: 'bg-good-soft text-good',
};
type Look = readonly [name: string, tone: keyof typeof TONES];

const PHASES: Record<SetPhase, Look> = {
  draft: ['Draft', 'quiet'],
  scheduled: ['Scheduled', 'waiting'],
  open: ['Open', 'live'],
  closed: ['Closed', 'waiting'],
  released: ['Released', 'done'],
};

const STAGES: Record<Stage, Look> = {
  early: ['Not open yet', 'quiet'],
  ready: ['Open', 'live'],
  missed: ['Missed', 'quiet'],
  sitting: ['In progress', 'live'],
  working: ['In progress', 'live'],
  'handed-in': ['Handed in', 'waiting'],
  marked: ['Marked', 'done'],
};

function badge([name, tone]: Look): ReactNode {
  return (
    <span className={`shrink-0 rounded-full px-2.5 py-1 text-xs font-medium ${TONES[tone]}`}>
      {name}
    </span>
  );
}

export function PhaseBadge({ phase }: { phase: SetPhase }): ReactNode {
  return badge(PHASES[phase]);
}

export function StageBadge({ stage }: { stage: Stage }): ReactNode {
  return badge(STAGES[stage]);
}
