import type { UseMutationResult } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Console, endingOf, Printed } from '@/app/_code/console';
import { messageOf } from '@/app/_lib/client';
import { counted, formatNumber } from '@/app/_lib/format';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { LANGUAGES } from '@/content/languages';
import type { Language } from '@/content/presentation';
import type { Execution, Run } from '@/server/compute/jobs';
import { SymbolBrowser, type Runnable } from './symbol-browser';

type Counts = NonNullable<Run['counts']>;

const ENGINES: Record<Run['engine'], string> = {
  native: 'Ran natively on x86-64',
  interpreter: 'Ran in the interpreter, since this server cannot run the executable',
};

const COUNTS: Record<keyof Counts, { readonly name: string; readonly note: string }> = {
  casts: { name: 'Casts executed', note: 'In the program’s own methods and bridges.' },
  boxes: {
    name: 'Boxes allocated',
    note: 'A small value’s box comes from a cache, and is not counted.',
  },
  dictionaries: {
    name: 'Dictionaries built',
    note: 'Each time that the program’s own code applied an instance to its context.',
  },
  indirectCalls: {
    name: 'Indirect calls',
    note: 'Methods that the program’s own code called through a dictionary.',
  },
};

function Figures({ counts, language }: { counts: Counts; language: Language }): ReactNode {
  const figures = LANGUAGES[language].counts.map((kind) => ({
    ...COUNTS[kind],
    count: counts[kind],
  }));
  return (
    <dl className="grid gap-x-8 gap-y-3 pt-2 sm:grid-cols-2">
      {figures.map(({ name, count, note }) => (
        <div key={name}>
          <dt className="eyebrow">{name}</dt>
          <dd className="flex items-baseline gap-3">
            <span className="font-serif text-2xl font-semibold">{formatNumber(count)}</span>{' '}
            <span className="text-sm text-muted">{note}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Output({ run, language }: { run: Run; language: Language }): ReactNode {
  const { engine, counts } = run;
  return (
    <>
      <p className="text-sm text-muted">
        {ENGINES[engine]}, and {endingOf(run, language)}.
      </p>
      <Console label="Output">
        <Printed run={run} />
      </Console>
      {counts && <Figures counts={counts} language={language} />}
    </>
  );
}

interface ExecutionViewProps {
  readonly runnable: Runnable;
  readonly language: Language;
  readonly execution: Execution;
}

function ExecutionView({ runnable, language, execution }: ExecutionViewProps): ReactNode {
  if (!execution.built) {
    return (
      <div className="space-y-2 p-4">
        <p className="text-sm text-muted">The program does not build. The compiler says why:</p>
        <Console label="Compiler error">{execution.diagnostic}</Console>
      </div>
    );
  }
  return (
    <>
      <div className="space-y-2 p-4">
        {execution.run ? (
          <Output run={execution.run} language={language} />
        ) : (
          <p className="text-sm text-muted">A library has no main, so there is nothing to run.</p>
        )}
      </div>
      <SymbolBrowser runnable={runnable} symbols={execution.symbols} />
    </>
  );
}

interface RunPanelProps {
  readonly runnable: Runnable;
  readonly language: Language;
  readonly run: UseMutationResult<Execution, Error, Runnable>;
}

export function RunPanel({ runnable, language, run }: RunPanelProps): ReactNode {
  const { data: execution, error, isPending, mutate } = run;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!execution && !error) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest('section')?.scrollIntoView();
  }, [execution, error]);

  return (
    <section aria-labelledby="executable" className="card overflow-hidden">
      <div className="panel-bar">
        <h2 ref={heading} id="executable" tabIndex={-1} className="eyebrow">
          Executable
        </h2>
        {execution?.built && (
          <p className="text-sm text-muted">ELF, {counted(execution.executableBytes, 'byte')}</p>
        )}
      </div>
      {execution ? (
        <ExecutionView runnable={runnable} language={language} execution={execution} />
      ) : (
        <div className="space-y-3 p-4">
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p className="text-muted">
              See for yourself: compile this program to x86-64, and read its output, its symbols and
              its assembly.
            </p>
            <Button
              busy={isPending}
              icon={<Play className="size-4 text-accent" />}
              onClick={() => mutate(runnable)}
            >
              Build and run
            </Button>
          </div>
          {error && <Alert>{messageOf(error)}</Alert>}
        </div>
      )}
    </section>
  );
}
