import { useState, type ReactNode } from 'react';
import { messageOf } from '@/app/_lib/client';
import { DataTable } from '@/app/_ui/data-table';
import { SelectField } from '@/app/_ui/labelled';
import { Prose } from '@/app/_ui/prose';
import { at, unique } from '@/content/kit/lists';
import type { Strategy } from '@/content/strategies';
import type { Built } from '@/server/playground/schemas';
import { ComparisonChart } from './comparison-chart';
import { MEASURES, wordsFor, type Measure } from './measures';
import { PROBLEM_TITLES } from './problem-view';
import type { Row } from './requests';

function Figure({ measure, built }: { measure: Measure; built: Built }): ReactNode {
  const value = measure.of(built) ?? null;
  if (value === null) {
    return (
      <td className="text-right text-muted">
        <span aria-hidden>–</span>
        <span className="sr-only">not measured</span>
      </td>
    );
  }
  const { figure, spread } = wordsFor(value);
  const detail = spread ?? measure.detailOf?.(built);
  return (
    <td className={`text-right whitespace-nowrap ${value === 0 ? 'text-muted' : ''}`}>
      {figure} {detail && <span className="block text-xs text-muted">{detail}</span>}
    </td>
  );
}

function Cells({ row, measures }: { row: Row; measures: readonly Measure[] }): ReactNode {
  const { data, error, isFetching } = row.trial;
  if (data?.status === 'built') {
    return measures.map((measure) => <Figure key={measure.name} measure={measure} built={data} />);
  }
  return (
    <td colSpan={measures.length} className="text-muted">
      {data ? (
        <span className="line-clamp-2 wrap-anywhere">
          <span className="font-medium text-partial">{PROBLEM_TITLES[data.problem.kind]}:</span>{' '}
          <Prose text={data.problem.message} />
        </span>
      ) : error && !isFetching ? (
        messageOf(error)
      ) : (
        'Building…'
      )}
    </td>
  );
}

function summaryOf(rows: readonly Row[], builds: readonly Built[]): string {
  if (rows.some(({ trial }) => trial.isPending || trial.isFetching)) return 'Building and running…';
  const built = `${builds.length} of ${rows.length} strategies built it.`;
  const runs = builds.flatMap(({ run }) => run ?? []);
  if (runs.length < builds.length) return `${built} It has no main, so none ran it.`;
  if (runs.some(({ outcome }) => outcome !== 'finished' && outcome !== 'failed')) {
    return `${built} A run that is stopped at a limit has no counts and no time.`;
  }
  if (runs.length < 2 || runs.some(({ isCut }) => isCut)) return built;
  const isSame = unique(runs.map(({ stdout }) => stdout)).length === 1;
  return `${built} ${isSame ? 'Each prints the same output.' : 'Their outputs differ.'}`;
}

interface ComparisonProps {
  readonly rows: readonly Row[];
  readonly interpret: boolean;
  readonly isStale: boolean;
  readonly onShow: (strategy: Strategy) => void;
}

export function Comparison({ rows, interpret, isStale, onShow }: ComparisonProps): ReactNode {
  const [charted, setCharted] = useState('Run time');
  const builds = rows.flatMap(({ trial: { data } }) => (data?.status === 'built' ? data : []));
  const isInterpreted = interpret || builds.some(({ run }) => run?.engine === 'interpreter');
  const measures = MEASURES.filter(({ isTime }) => !(isTime && isInterpreted));
  const measure = measures.find(({ name }) => name === charted) ?? at(measures, 0);
  const headings = measures.map(({ name, meaning }) => (
    <span key={name} title={meaning} className="block text-right">
      {name}
    </span>
  ));

  return (
    <section aria-labelledby="comparison" className="space-y-3">
      <div className="flex flex-wrap items-baseline gap-x-4">
        <h2 id="comparison" className="subtitle">
          Comparison
        </h2>
        <p role="status" className="text-sm text-muted">
          {summaryOf(rows, builds)}
          {isInterpreted && ' The interpreter gives counts only.'}
          {isStale && <span className="font-medium text-partial"> Edited since this run.</span>}
        </p>
      </div>
      <div className="grid grid-cols-1 gap-5 xl:grid-cols-[minmax(0,2fr)_minmax(0,1fr)]">
        <DataTable label="Comparison table" headings={['Strategy', ...headings]}>
          {rows.map((row) => (
            <tr key={row.strategy} className="h-14 xl:h-16.5">
              <th scope="row">
                <button type="button" className="link py-1" onClick={() => onShow(row.strategy)}>
                  <code>{row.strategy}</code>
                </button>
              </th>
              <Cells row={row} measures={measures} />
            </tr>
          ))}
        </DataTable>
        <div className="card space-y-1 p-4">
          <SelectField
            label="Chart"
            hint={measure.meaning}
            value={measure.name}
            onChange={({ target }) => setCharted(target.value)}
          >
            {measures.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </SelectField>
          <ComparisonChart rows={rows} measure={measure} />
        </div>
      </div>
    </section>
  );
}
