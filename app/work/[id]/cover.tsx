import type { ReactNode } from 'react';
import { counted } from '@/app/_lib/format';
import { Panel } from '@/app/_ui/panel';
import type { Paper } from '@/server/papers/view';
import { Rules } from './rules';
import { StartPaper } from './start-paper';

const TITLES = { early: 'Not open yet', ready: 'Ready when you are', missed: 'Closed' };

interface CoverProps {
  readonly paper: Paper & { stage: keyof typeof TITLES };
  readonly onStarted: (paper: Paper) => void;
}

export function Cover({ paper, onStarted }: CoverProps): ReactNode {
  const { id, kind, stage } = paper;
  return (
    <Panel title={TITLES[stage]}>
      <Rules paper={paper} />
      <p className="text-muted">
        {stage === 'missed'
          ? 'You did not start it in time. Your instructor can give you an extension.'
          : 'Your answers are saved as you type, and are graded as they stand when the time is up.'}
        {kind === 'exam' &&
          stage !== 'missed' &&
          ' Once you start, the clock keeps running and practice is closed.'}
      </p>
      {stage === 'ready' && <StartPaper setId={id} kind={kind} onStarted={onStarted} />}
    </Panel>
  );
}

export function HandedIn({ paper }: { paper: Paper & { stage: 'handed-in' } }): ReactNode {
  const { ranOutOfTime, closed, answered, length, release } = paper;
  return (
    <Panel title={ranOutOfTime ? 'Time is up' : 'Handed in'}>
      <p role="status">
        Your paper closed on {closed}, with answers to {answered} of {counted(length, 'question')}.
      </p>
      <p className="text-muted">
        {release
          ? `Your results appear here on ${release}.`
          : 'Your results appear here when your instructor releases them.'}
      </p>
    </Panel>
  );
}
