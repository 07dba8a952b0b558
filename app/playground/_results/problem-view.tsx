import type { ReactNode } from 'react';
import { Console } from '@/app/_code/console';
import type { Problem } from '@/server/playground/schemas';

export const PROBLEM_TITLES: Record<Problem['kind'], string> = {
  invalid: 'Error',
  unsupported: 'Not supported',
  inexpressible: 'Cannot be expressed',
  limit: 'Past a limit',
  fault: 'Compiler fault',
};

const LEADS: Record<Problem['kind'], string> = {
  invalid: 'The language’s real compiler would reject this too.',
  unsupported: 'The program may be fine, but it goes beyond what Specimen compiles.',
  inexpressible:
    'This is a limit of the strategy itself. No compiler that used it could do better.',
  limit: 'Specimen sets limits, so that one program cannot hold up everybody else’s.',
  fault: 'This is a bug in Specimen, and the server has logged it. The program may be fine.',
};

/** `subject` is what was refused, and tells two of these on one page apart. */
export function ProblemView(props: { problem: Problem; subject: string }): ReactNode {
  const { kind, rendered } = props.problem;
  return (
    <div className="flex min-h-0 flex-col gap-3 p-4">
      <p className="text-sm text-muted">
        <strong className={`font-semibold ${kind === 'invalid' ? 'text-bad' : 'text-partial'}`}>
          {PROBLEM_TITLES[kind]}.
        </strong>{' '}
        {LEADS[kind]}
      </p>
      <Console
        label={`Why there is no ${props.subject}`}
        className="max-h-120 min-h-0 whitespace-pre-wrap"
      >
        {rendered}
      </Console>
    </div>
  );
}
