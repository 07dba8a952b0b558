import type { ReactNode } from 'react';
import { StartButton } from '@/app/_start/start-button';
import { Prose } from '@/app/_ui/prose';
import { QuestionView } from '@/app/questions/[id]/question-view';
import type { FigureOf } from '@/content/teaching/lesson';
import type { Attempt } from '@/server/attempts/schemas';
import { Anchored } from './anchored';

interface PracticeProps extends FigureOf<'practice'> {
  /** The page's one open question, if it belongs here. */
  readonly attempt: Attempt | null;
}

export function Practice({ type, level, title, summary, attempt }: PracticeProps): ReactNode {
  const start = (label: string): ReactNode => (
    <StartButton
      key={attempt?.id}
      to={{ kind: 'practice', drill: { kind: 'type', id: type, level } }}
      staysOnPage
      aria-label={`${label}: ${title}`}
      className={attempt ? 'button-primary' : ''}
    >
      {label}
    </StartButton>
  );
  return (
    <Anchored label={title} question={attempt?.id ?? null}>
      <div className="card flex flex-wrap items-center justify-between gap-x-6 gap-y-3 p-4">
        <div className="grow basis-64 space-y-1">
          <h3 className="font-semibold">{title}</h3>
          <p className="text-sm leading-relaxed text-muted">
            <Prose text={summary} />
          </p>
        </div>
        {!attempt && start('Try one')}
      </div>
      {attempt && (
        <QuestionView key={attempt.id} attempt={attempt} next={start('Another question')} />
      )}
    </Anchored>
  );
}
