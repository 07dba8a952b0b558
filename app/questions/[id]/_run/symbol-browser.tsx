import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Line } from '@/content/highlight';
import { Tokens } from '@/app/_code/listing';
import { api, messageOf } from '@/app/_lib/client';
import { counted } from '@/app/_lib/format';
import { useSettled } from '@/app/_lib/hooks';
import { Alert } from '@/app/_ui/alert';
import Loading from '@/app/_ui/loading';
import type { ExecutableSymbol } from '@/server/compute/jobs';

const ORIGINS: Record<ExecutableSymbol['origin'], string> = {
  program: 'From the program',
  prelude: 'From the standard library',
  runtime: 'Start-up and run-time support',
};

/** An arrow key that is held down should not compile the program once for every symbol. */
const BROWSING_PAUSE_MS = 150;

/** A question whose program may be run, and the router that knows it. */
export interface Runnable {
  readonly id: string;
  readonly keptIn: 'attempts' | 'responses';
}

async function fetchAssembly({ id, keptIn }: Runnable, symbol: number): Promise<Line[]> {
  const [{ highlight }, assembly] = await Promise.all([
    import('@/content/highlight'),
    api[keptIn].assembly.query({ id, symbol }),
  ]);
  return highlight(assembly, 'asm');
}

interface SymbolBrowserProps {
  readonly runnable: Runnable;
  readonly symbols: readonly ExecutableSymbol[];
}

function Assembly({ runnable, symbols, index }: SymbolBrowserProps & { index: number }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['assembly', runnable.id, index],
    queryFn: async () => ({ index, lines: await fetchAssembly(runnable, index) }),
    placeholderData: keepPreviousData,
  });
  if (error) {
    return (
      <div className="p-4">
        <Alert>
          {messageOf(error)}{' '}
          <button type="button" className="underline" onClick={() => void refetch()}>
            Load the assembly again
          </button>
        </Alert>
      </div>
    );
  }
  const symbol = data && symbols[data.index];
  if (!symbol) return <Loading />;
  return (
    <div
      key={data.index}
      role="region"
      aria-label="Assembly"
      tabIndex={0}
      className="listing h-112 overflow-auto px-4 py-3"
    >
      <h3 className="font-bold wrap-anywhere">{symbol.name}</h3>
      <p className="mb-2 text-muted">
        {counted(symbol.size, 'byte')} at 0x{symbol.address.toString(16)}
      </p>
      <pre>
        {data.lines.map((line, number) => (
          <code key={number}>
            <Tokens line={line} />
            {'\n'}
          </code>
        ))}
      </pre>
    </div>
  );
}

export function SymbolBrowser({ runnable, symbols }: SymbolBrowserProps): ReactNode {
  const [chosen, setChosen] = useState(0);
  const shown = useSettled(chosen, BROWSING_PAUSE_MS);
  const numbered = symbols.map((symbol, index) => ({ ...symbol, index }));
  return (
    <div className="grid grid-cols-1 border-t border-line lg:grid-cols-2">
      <div
        role="radiogroup"
        aria-label="Symbols"
        className="max-h-72 overflow-y-auto border-line pb-2 max-lg:border-b lg:max-h-112 lg:border-r"
      >
        {Object.entries(ORIGINS).map(([origin, title]) => {
          const group = numbered.filter((symbol) => symbol.origin === origin);
          if (group.length === 0) return null;
          return (
            <div key={origin} role="group" aria-label={title}>
              <h3 className="eyebrow px-4 pt-4 pb-1.5">
                {title} · {group.length}
              </h3>
              {group.map(({ index, name, size }) => (
                <label
                  key={index}
                  className="flex cursor-pointer items-center gap-3 px-4 py-1 hover:bg-sunken has-checked:bg-accent-soft"
                >
                  <input
                    type="radio"
                    name="symbol"
                    checked={index === chosen}
                    onChange={() => setChosen(index)}
                    className="shrink-0 accent-accent"
                  />
                  <code className="listing grow wrap-anywhere">{name}</code>
                  <span className="shrink-0 text-xs text-muted tabular-nums">
                    {counted(size, 'byte')}
                  </span>
                </label>
              ))}
            </div>
          );
        })}
      </div>
      <Assembly runnable={runnable} symbols={symbols} index={shown} />
    </div>
  );
}
