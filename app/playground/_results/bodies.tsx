import { useEffect, useId, useRef, type ReactNode } from 'react';
import { formatNumber } from '@/app/_lib/format';
import { revealWithin } from '@/app/_lib/reveal';
import { unique } from '@/content/kit/lists';
import type { Body, Built } from '@/server/playground/schemas';
import { isAmong, type Linking } from '../_editor/linking';

function Sharers({
  body: { label, instantiations, instantiationCount },
}: {
  body: Body;
}): ReactNode {
  if (instantiations.every((instantiation) => instantiation === label)) return null;
  const more = instantiationCount - instantiations.length;
  return (
    <span className="block pl-4 text-xs text-muted">
      runs <code>{instantiations.join(', ')}</code>
      {more > 0 && ` and ${formatNumber(more)} more`}
    </span>
  );
}

interface BodiesProps {
  readonly label: string;
  readonly built: Built;
  readonly linking: Linking;
}

/** By the function that they were made from. */
export function Bodies({ label, built: { bodies, bodyCount }, linking }: BodiesProps): ReactNode {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const { lit, pinned } = linking;
  useEffect(() => {
    if (pinned?.by !== id) revealWithin(box.current, '[data-lit]');
  }, [pinned, id]);

  return (
    <div
      ref={box}
      role="region"
      aria-label={label}
      tabIndex={0}
      className="scrolls min-h-0 grow pb-3"
    >
      {bodyCount === 0 && (
        <p className="p-4 text-sm text-muted">No function of this program needs a body.</p>
      )}
      {unique(bodies.map((body) => body.function)).map((name) => {
        const own = bodies.filter((body) => body.function === name);
        return (
          <div key={name}>
            <h3 className="px-4 pt-3 pb-1 text-sm wrap-anywhere">
              <code className="font-semibold">{name}</code>
              <span className="text-muted">
                {' '}
                · {own.length} {own.length === 1 ? 'body' : 'bodies'}
              </span>
            </h3>
            <ul>
              {own.map((body, index) => {
                const lines = { first: body.firstLine, last: body.lastLine };
                return (
                  <li key={index}>
                    <button
                      type="button"
                      data-lit={isAmong(lit?.first ?? null, lines) || undefined}
                      onClick={() => linking.pin(lines, id)}
                      onMouseEnter={() => linking.point(lines)}
                      onMouseLeave={() => linking.point(null)}
                      className="flex w-full items-baseline gap-3 border-l-3 border-transparent py-1 pr-4 pl-6 text-left -outline-offset-2 data-lit:border-lit-edge data-lit:bg-lit"
                    >
                      <span className="min-w-0 grow wrap-anywhere">
                        <code className="listing">{body.label}</code>
                        <Sharers body={body} />
                      </span>
                      <span className="shrink-0 text-xs text-muted">line {body.firstLine}</span>
                    </button>
                  </li>
                );
              })}
            </ul>
          </div>
        );
      })}
      {bodyCount > bodies.length && (
        <p className="px-4 pt-3 text-sm text-muted">
          These are the first {bodies.length} of {formatNumber(bodyCount)} bodies.
        </p>
      )}
    </div>
  );
}
