'use client';
import { Link2 } from 'lucide-react';
import { useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import type { Strategy } from '@/content/strategies';
import { newRequestId } from '../_lib/request-id';
import { Alert } from '../_ui/alert';
import { Button } from '../_ui/button';
import { CheckField } from '../_ui/labelled';
import Loading from '../_ui/loading';
import { EditorPanel } from './_editor/editor-panel';
import { UNLINKED, useLinking } from './_editor/linking';
import { ExampleMenu } from './_program/example-menu';
import type { ExampleGroup } from './_program/examples';
import { ShareLink } from './_program/share-link';
import { useHasArrived, useProgram } from './_program/use-program';
import { Comparison } from './_results/comparison';
import { Inspector, INSPECTOR_ID } from './_results/inspector';
import { InstantiationGraph } from './_results/instantiation-graph';
import { useCheck, useTrials, type Experiment, type Settings } from './_results/requests';

interface PlaygroundProps {
  readonly examples: readonly ExampleGroup[];
}

/** The server knows neither the address's fragment nor the drafts, so it renders none of this. */
export function Playground({ examples }: PlaygroundProps): ReactNode {
  return useHasArrived() ? <Workbench examples={examples} /> : <Loading />;
}

interface SideBySideProps {
  readonly editor: Omit<ComponentProps<typeof EditorPanel>, 'linking'>;
  readonly inspector: Omit<ComponentProps<typeof Inspector>, 'linking'>;
}

/** The line numbers of a stale result are those of another text, so they light nothing. */
function SideBySide({ editor, inspector }: SideBySideProps): ReactNode {
  const live = useLinking(inspector.experiment.id);
  const linking = inspector.isStale ? UNLINKED : live;
  return (
    <div className="grid grid-cols-1 gap-5 lg:h-[clamp(36rem,100dvh-16rem,52rem)] lg:grid-cols-[minmax(0,5fr)_minmax(0,7fr)] lg:grid-rows-1">
      <EditorPanel {...editor} linking={linking} />
      <Inspector {...inspector} linking={linking} />
    </div>
  );
}

function Workbench({ examples }: PlaygroundProps): ReactNode {
  const editing = useProgram();
  const { opened, program, trouble } = editing;
  const [isSharing, setIsSharing] = useState(false);
  const [settings, setSettings] = useState<Settings>({ optimise: true, interpret: false });
  const [chosen, setChosen] = useState<Strategy | null>(null);

  // A program runs as it is opened, and after that when the user says so.
  const [lastRun, setLastRun] = useState<(Experiment & { openingId: string }) | null>(null);
  const experiment: Experiment =
    lastRun?.openingId === opened.id
      ? lastRun
      : { id: opened.id, program: opened.program, ...settings };
  const check = useCheck(experiment.program);
  const home = check.data?.status === 'checked' ? check.data.home : null;
  const shown = chosen ?? home;
  const rows = useTrials(experiment, home && shown);
  const shownTrial = rows.find(({ strategy }) => strategy === shown)?.trial.data;
  const isStale =
    program.source !== experiment.program.source ||
    program.language !== experiment.program.language;

  function run(changes: Partial<Settings> = {}): void {
    const changed = { ...settings, ...changes };
    setSettings(changed);
    setLastRun({ id: newRequestId(), openingId: opened.id, program, ...changed });
    if (check.error && !isStale) void check.refetch();
  }

  function runOnShortcut(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) run();
  }

  function inspect(strategy: Strategy): void {
    setChosen(strategy);
    document.getElementById(INSPECTOR_ID)?.focus();
  }

  return (
    <div className="space-y-5" onKeyDown={runOnShortcut}>
      <div className="flex flex-wrap items-center gap-x-5 gap-y-3">
        <h1 className="title mr-auto text-2xl">Playground</h1>
        <CheckField
          label="Optimise"
          checked={settings.optimise}
          onChange={({ target }) => run({ optimise: target.checked })}
        />
        <CheckField
          label="Use the interpreter"
          checked={settings.interpret}
          onChange={({ target }) => run({ interpret: target.checked })}
        />
        <div className="flex gap-3 max-sm:basis-full">
          <ExampleMenu examples={examples} editing={editing} />
          <Button
            aria-expanded={isSharing}
            icon={<Link2 className="size-4" />}
            onClick={() => setIsSharing(!isSharing)}
          >
            Share
          </Button>
        </div>
      </div>
      {isSharing && <ShareLink program={program} />}
      {trouble && <Alert>{trouble}</Alert>}
      <SideBySide
        editor={{
          editing,
          refusal: !isStale && shownTrial?.status === 'refused' ? shownTrial.problem : null,
          isRunning: rows.some(({ trial }) => trial.isFetching),
          onRun: () => run(),
        }}
        inspector={{ experiment, check, rows, shown, onShow: setChosen, isStale }}
      />
      {(home !== null || check.isPending) && (
        <Comparison rows={rows} interpret={settings.interpret} isStale={isStale} onShow={inspect} />
      )}
      {home && <InstantiationGraph key={experiment.id} program={experiment.program} />}
    </div>
  );
}
