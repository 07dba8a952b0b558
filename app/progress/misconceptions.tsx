import { scaleLinear } from '@visx/scale';
import { Check } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Recurring } from '@/server/progress/misconceptions';
import { counted } from '../_lib/format';
import { StartButton } from '../_start/start-button';
import { Prose } from '../_ui/prose';
import { Panel } from './_chart/panel';
import { ACROSS } from './_chart/plot';
import { longDate } from './words';

const TITLE = 'Misconceptions that recur';
const SHOWN_AT_FIRST = 5;

function Row({ recurring, width }: { recurring: Recurring; width: number }): ReactNode {
  const { title, correction, times, last, isSettled, lesson } = recurring;
  const about = <span className="sr-only">: {title}</span>;
  return (
    <li className="grid gap-x-8 gap-y-2 border-t border-line py-4 text-sm md:grid-cols-[1fr_14rem]">
      <div className="space-y-1">
        <h3 className="text-base font-semibold">
          “<Prose text={title} />”
        </h3>
        <p className="leading-relaxed text-muted">
          In fact: <Prose text={correction} />
        </p>
      </div>
      <div className="space-y-1.5 md:row-span-2 md:pt-2">
        <svg aria-hidden viewBox="0 0 100 1" preserveAspectRatio="none" className="h-2.5 w-full">
          <rect width={width} height={1} className={isSettled ? 'fill-edge' : 'fill-lit-edge'} />
        </svg>
        <p className="text-muted">
          <span className="font-semibold text-ink">{times} times</span>, last on{' '}
          {longDate(last.date)}
        </p>
        {isSettled && (
          <p className="flex items-center gap-1 font-medium text-good">
            <Check className="size-4" /> Answered rightly since
          </p>
        )}
      </div>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <StartButton
          to={{ kind: 'practice', drill: { kind: 'type', id: last.type, level: last.level } }}
        >
          Practise{about}
        </StartButton>
        {lesson && (
          <Link href={`/lessons/${lesson}`} prefetch={false} className="link py-1">
            Read the lesson{about}
          </Link>
        )}
        <Link href={`/questions/${last.attemptId}`} prefetch={false} className="link py-1">
          See your answer{about}
        </Link>
      </div>
    </li>
  );
}

export function MisconceptionsPanel({ all }: { all: readonly Recurring[] }): ReactNode {
  if (all.length === 0) {
    const summary = 'None so far. A wrong belief shows here once it explains two of your answers.';
    return <Panel title={TITLE} summary={summary} />;
  }
  const most = Math.max(...all.map(({ times }) => times));
  const x = scaleLinear({ domain: [0, most], range: ACROSS });
  const rows = all.map((each) => <Row key={each.id} recurring={each} width={x(each.times)} />);
  const open = all.filter(({ isSettled }) => !isSettled).length;
  return (
    <Panel
      title={TITLE}
      summary={`${counted(all.length, 'wrong belief')} showed in more than one of your answers, and you have ${open || 'none'} left to put right.`}
    >
      <ul className="-mb-4">{rows.slice(0, SHOWN_AT_FIRST)}</ul>
      {rows.length > SHOWN_AT_FIRST && (
        <details>
          <summary className="w-fit py-1 text-sm text-muted hover:text-ink">
            Show {rows.length - SHOWN_AT_FIRST} more
          </summary>
          <ul className="mt-2 -mb-4">{rows.slice(SHOWN_AT_FIRST)}</ul>
        </details>
      )}
    </Panel>
  );
}
