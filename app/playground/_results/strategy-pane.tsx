import type { ReactNode } from 'react';
import { Console, endingOf, Printed } from '@/app/_code/console';
import { capitalised } from '@/content/kit/prose';
import { STRATEGY_RULES } from '@/content/strategies';
import { SHOWN } from '@/server/playground/limits';
import type { BuildOrder, Built, ListingOrder } from '@/server/playground/schemas';
import type { Linking } from '../_editor/linking';
import { ListingView } from '../_editor/listing-view';
import { Awaited } from './awaited';
import { Bodies } from './bodies';
import { DownloadButton } from './download-button';
import { useListing, type Experiment, type Row } from './requests';

export type View = ListingOrder['stage'] | 'bodies';

export const VIEW_NAMES: Record<View, string> = {
  lowered: 'Lowered',
  assembly: 'Assembly',
  bodies: 'Bodies',
};

function Listed({ order, linking }: { order: ListingOrder; linking: Linking }): ReactNode {
  const { stage, strategy } = order;
  return (
    <Awaited request={useListing(order)} subject={`listing under ${strategy}`}>
      {({ lines, cut }) => (
        <>
          {lines.some(({ text }) => text !== '') ? (
            <ListingView
              label={`${VIEW_NAMES[stage]}: ${strategy}`}
              {...{ stage, lines, linking }}
            />
          ) : (
            !cut && <p className="p-4 text-sm text-muted">This program gives rise to no code.</p>
          )}
          {cut && (
            <p className="bg-partial-soft px-4 py-1.5 text-sm text-partial">{capitalised(cut)}.</p>
          )}
        </>
      )}
    </Awaited>
  );
}

function Output({ order, run }: { order: BuildOrder; run: Built['run'] }): ReactNode {
  if (!run) {
    return (
      <p className="border-t border-line px-4 py-3 text-sm text-muted">
        A library has no main, so there is nothing to run.
      </p>
    );
  }
  const engine = run.engine === 'native' ? 'Ran natively' : 'Ran in the interpreter';
  return (
    <div className="space-y-1 border-t border-line px-4 pt-1 pb-3">
      <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <p className="min-w-0 flex-1 text-sm text-muted">
          {engine}, and {endingOf(run, order.language)}.
          {run.isCut && ` ${SHOWN.outputCharacters / 1024} KB of its output is shown.`}
        </p>
        <DownloadButton order={order} />
      </div>
      <Console label={`Output: ${order.strategy}`} className="max-h-28 py-2!">
        <Printed run={run} />
      </Console>
    </div>
  );
}

interface StrategyPaneProps {
  readonly experiment: Experiment;
  readonly row: Row;
  readonly view: View;
  readonly linking: Linking;
}

/** What one strategy made of the program, and what that printed. */
export function StrategyPane({ experiment, row, view, linking }: StrategyPaneProps): ReactNode {
  const { strategy, trial } = row;
  const order = { ...experiment.program, strategy, optimise: experiment.optimise };
  return (
    <div className="flex min-h-0 min-w-0 flex-col max-lg:h-128">
      <p className="border-b border-line px-4 py-2 text-sm text-muted">
        <code className="font-semibold text-ink">{strategy}</code> · {STRATEGY_RULES[strategy]}
      </p>
      <Awaited request={trial} subject={`build under ${strategy}`}>
        {(built) => (
          <>
            <div className="flex min-h-0 grow flex-col overflow-hidden">
              {view === 'bodies' ? (
                <Bodies label={`Bodies: ${strategy}`} built={built} linking={linking} />
              ) : (
                <Listed order={{ ...order, stage: view }} linking={linking} />
              )}
            </div>
            <Output order={order} run={built.run} />
          </>
        )}
      </Awaited>
    </div>
  );
}
