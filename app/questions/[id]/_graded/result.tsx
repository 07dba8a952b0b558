import type { ReactNode } from 'react';
import { RichText, Verbatim } from '@/app/_ui/blocks';
import { lookOf } from '@/app/_ui/status';
import type { GradedAttempt } from '@/server/attempts/schemas';
import { Effects } from './effects';
import { ResultHeading } from './result-heading';

function Answer({ name, text }: { name: string; text: string }): ReactNode {
  return (
    <div className="min-w-0 grow basis-56 space-y-1">
      <dt className="eyebrow">{name}</dt>
      <dd>
        <Verbatim text={text} />
      </dd>
    </div>
  );
}

export function Result({ attempt, next }: { attempt: GradedAttempt; next: ReactNode }): ReactNode {
  const {
    id,
    keptIn,
    prompt,
    status,
    score,
    typed,
    understood,
    feedback,
    misconception,
    rightAnswer,
  } = attempt;
  // Marks were never typed, so they are written as the right answer is.
  const given = (prompt.input.kind === 'places' && understood) || typed.trim();
  const { label, Icon, colours } = lookOf(status, score);
  return (
    <section aria-labelledby="result">
      <div className={`flex flex-wrap items-center justify-between gap-3 px-4 py-2 ${colours}`}>
        <ResultHeading id={id}>
          <Icon className="size-5" />
          {label}
        </ResultHeading>
        {next}
      </div>
      <div className="space-y-3 p-4 leading-relaxed">
        {feedback && (
          <p className="wrap-break-word">
            <RichText text={feedback} />
          </p>
        )}
        {misconception && (
          <p className="text-sm text-muted">This answer fits a common myth: “{misconception}”.</p>
        )}
        <dl className="flex flex-wrap gap-3">
          {given !== '' && (
            <Answer name={keptIn === 'attempts' ? 'Your answer' : 'Answer given'} text={given} />
          )}
          {given !== rightAnswer.trim() && <Answer name="Right answer" text={rightAnswer} />}
        </dl>
        <Effects attempt={attempt} />
      </div>
    </section>
  );
}
