'use client';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Step, Tree } from '@/content/presentation';
import { revealWithin } from '../_lib/reveal';

type Progress = NonNullable<Step['proof']>;
type Rule = Tree['nodes'][number]['rule'];

const FINISHED: Progress = { tree: 0, current: null, waiting: [] };

const LOOKS = {
  current: 'border-lit-edge bg-lit ring-1 ring-lit-edge',
  waiting: 'border-dashed border-edge bg-surface text-muted',
  done: 'border-edge bg-sunken',
};

const RULES: Record<Rule, string> = {
  given: 'is the parameter',
  instance: 'comes from the instance',
  superclass: 'is selected by',
};

/** Each premise draws its own stalk, and its share of the bar that joins it to its neighbours. */
const PREMISE =
  'relative px-1 pt-2.5 before:absolute before:inset-x-0 before:top-0 before:border-t before:border-edge first:before:left-1/2 last:before:right-1/2 after:absolute after:top-0 after:left-1/2 after:h-2.5 after:border-l after:border-edge';

interface BranchProps {
  readonly tree: Tree;
  readonly index: number;
}

function Branch({ tree, index, progress }: BranchProps & { progress: Progress }): ReactNode {
  const node = tree.nodes[index];
  if (!node) return null;
  const otherwise = progress.waiting.includes(index) ? 'waiting' : 'done';
  const state = index === progress.current ? 'current' : otherwise;
  return (
    <div className="flex flex-col items-center">
      <div
        data-state={state}
        className={`flex flex-col items-center rounded-md border px-2 py-0.5 ${LOOKS[state]}`}
      >
        <span>{node.constraint}</span>
        <span className={state === 'waiting' ? '' : 'font-bold text-accent'}>{node.name}</span>
      </div>
      {node.premises.length > 0 && (
        <div className="relative flex pt-1.5 before:absolute before:top-0 before:left-1/2 before:h-1.5 before:border-l before:border-edge">
          {node.premises.map((premise) => (
            <div key={premise} className={PREMISE}>
              <Branch tree={tree} index={premise} progress={progress} />
            </div>
          ))}
        </div>
      )}
    </div>
  );
}

function BranchText({ tree, index }: BranchProps): ReactNode {
  const node = tree.nodes[index];
  if (!node) return null;
  return (
    <li>
      <code>{node.constraint}</code> {RULES[node.rule]} <code>{node.name}</code>
      {node.premises.length > 0 && (
        <>
          , which needs:
          <ol className="pl-4">
            {node.premises.map((premise) => (
              <BranchText key={premise} tree={tree} index={premise} />
            ))}
          </ol>
        </>
      )}
    </li>
  );
}

/** The constraint to prove is at the top, and below each constraint are those that it needs. */
export function TreeView(props: { tree: Tree; progress?: Progress }): ReactNode {
  const { tree, progress = FINISHED } = props;
  const box = useRef<HTMLDivElement>(null);
  const focus = progress.current === null ? '[data-state]' : '[data-state=current]';
  useEffect(() => revealWithin(box.current, focus), [focus, progress]);
  return (
    <div
      className={`flex flex-col border-line ${props.progress ? 'max-lg:border-t lg:border-l' : ''}`}
    >
      <div
        ref={box}
        tabIndex={0}
        className={`scrolls grow p-3 ${props.progress ? 'lg:max-h-[36dvh]' : ''}`}
      >
        <div
          role="img"
          aria-label={`Entailment tree of ${tree.nodes[0]?.constraint}: ${tree.dictionary}`}
          className="mx-auto w-max font-mono text-xs whitespace-nowrap"
        >
          <Branch tree={tree} index={0} progress={progress} />
        </div>
      </div>
      <details className="border-t border-line px-4 py-1 text-sm">
        <summary className="py-1 text-muted">The tree as text</summary>
        <ul className="py-2 wrap-anywhere">
          <BranchText tree={tree} index={0} />
        </ul>
      </details>
    </div>
  );
}
