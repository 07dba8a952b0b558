import type { UseQueryResult } from '@tanstack/react-query';
import { Ban } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { strategySchema, type Strategy } from '@/content/strategies';
import type { Check } from '@/server/playground/schemas';
import type { Linking } from '../_editor/linking';
import { Awaited } from './awaited';
import { Choices } from './choices';
import type { Experiment, Row } from './requests';
import { StrategyPane, VIEW_NAMES, type View } from './strategy-pane';

export const INSPECTOR_ID = 'strategy';

const VIEWS = (['lowered', 'assembly', 'bodies'] as const).map((value) => ({
  value,
  content: VIEW_NAMES[value],
}));

function StrategyName({ row: { strategy, trial } }: { row: Row }): ReactNode {
  return (
    <>
      <code>{strategy}</code>
      {trial.data?.status === 'refused' && (
        <>
          <Ban className="size-3.5 text-partial" />
          <span className="sr-only">(refused)</span>
        </>
      )}
    </>
  );
}

interface InspectorProps {
  readonly experiment: Experiment;
  readonly check: UseQueryResult<Check>;
  readonly rows: readonly Row[];
  readonly shown: Strategy | null;
  readonly onShow: (strategy: Strategy) => void;
  readonly isStale: boolean;
  readonly linking: Linking;
}

/** One strategy, or two side by side. */
export function Inspector(props: InspectorProps): ReactNode {
  const { experiment, check, rows, shown, onShow, isStale, linking } = props;
  const [view, setView] = useState<View>('lowered');
  const [beside, setBeside] = useState<Strategy | null>(null);
  const panes = [...new Set([shown, beside])].flatMap((strategy) =>
    rows.filter((row) => row.strategy === strategy),
  );
  return (
    <section
      id={INSPECTOR_ID}
      aria-label="Strategies"
      tabIndex={-1}
      className="card flex min-h-0 min-w-0 flex-col overflow-hidden"
    >
      <h2 className="sr-only">Strategies</h2>
      <div className="panel-bar shrink-0 flex-wrap gap-y-1 px-2">
        <Choices
          label="Strategy"
          options={rows.map((row) => ({
            value: row.strategy,
            content: <StrategyName row={row} />,
          }))}
          value={shown}
          onChange={onShow}
        />
        <select
          aria-label="Beside it"
          value={beside ?? ''}
          onChange={({ target }) => setBeside(strategySchema.safeParse(target.value).data ?? null)}
          className="field mx-2 min-h-9 py-0 text-sm max-md:hidden"
        >
          <option value="">Alone</option>
          {rows.map(({ strategy }) => (
            <option key={strategy} value={strategy}>
              Beside {strategy}
            </option>
          ))}
        </select>
      </div>
      <div className="panel-bar shrink-0 flex-wrap gap-y-1 px-2">
        <Choices label="View" options={VIEWS} value={view} onChange={setView} />
        {!isStale && view !== 'bodies' && (
          <p className="ml-auto text-xs text-muted max-sm:hidden">Numbered by source line</p>
        )}
        <p role="status" className="text-xs sm:text-sm">
          {isStale && (
            <span className="rounded-full bg-partial-soft px-2.5 py-1 font-medium text-partial">
              Edited since this run
            </span>
          )}
        </p>
      </div>
      <Awaited request={check} subject="build">
        {() => (
          <div className="grid min-h-0 grow auto-cols-fr divide-line max-md:divide-y md:grid-flow-col md:divide-x">
            {panes.map((row) => (
              <StrategyPane
                key={`${experiment.id} ${row.strategy}`}
                experiment={experiment}
                {...{ row, view, linking }}
              />
            ))}
          </div>
        )}
      </Awaited>
    </section>
  );
}
