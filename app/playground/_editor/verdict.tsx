import type { UseQueryResult } from '@tanstack/react-query';
import { Check as Tick, CircleAlert, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Prose } from '@/app/_ui/prose';
import type { Check, Problem } from '@/server/playground/schemas';
import { PROBLEM_TITLES } from '../_results/problem-view';
import { Trouble } from '../_results/trouble';

interface VerdictProps {
  /** `null` while the text is still changing. */
  readonly check: UseQueryResult<Check> | null;
  /** The front end’s, or else that of the strategy on show. */
  readonly problem: Problem | null | undefined;
  readonly onShow: (offset: number) => void;
}

function ProblemLine(props: { problem: Problem } & Pick<VerdictProps, 'onShow'>): ReactNode {
  const { kind, message, range } = props.problem;
  const [Icon, colour] =
    kind === 'invalid' ? [CircleAlert, 'text-bad'] : [TriangleAlert, 'text-partial'];
  return (
    <p className="flex gap-2">
      <Icon className={`mt-0.5 size-4 shrink-0 ${colour}`} />
      <span className="line-clamp-4 min-w-0 wrap-anywhere">
        <span className={`font-medium ${colour}`}>{PROBLEM_TITLES[kind]}</span>
        {range && (
          <>
            {' at '}
            <button type="button" className="link" onClick={() => props.onShow(range.start)}>
              line {range.line}
            </button>
          </>
        )}
        : <Prose text={message} />
      </span>
    </p>
  );
}

/** What the compiler says of the text as it stands. */
export function Verdict({ check, problem, onShow }: VerdictProps): ReactNode {
  const error = check?.isFetching ? null : check?.error;
  return (
    <div className="shrink-0 border-t border-line px-4 py-2.5 text-sm">
      {problem === undefined && !error && (
        <p className="flex items-center gap-2 text-muted">
          <LoaderCircle className="size-4 motion-safe:animate-spin" />
          Checking…
        </p>
      )}
      {error && <Trouble error={error} onRetry={() => void check?.refetch()} />}
      <div role="status" aria-label="Diagnostics">
        {problem && <ProblemLine problem={problem} onShow={onShow} />}
        {problem === null && (
          <p className="flex items-center gap-2 text-muted">
            <Tick className="size-4 text-good" />
            No problems
          </p>
        )}
      </div>
    </div>
  );
}
