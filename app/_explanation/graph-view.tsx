'use client';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { counted } from '../_lib/format';
import { revealWithin } from '../_lib/reveal';
import {
  EDGE_FONT_SIZE,
  NODE_FONT_SIZE,
  stateOf,
  type Drawing,
  type DrawnEdge,
  type DrawnNode,
  type NodeState,
  type Worklist,
} from './drawing';

/** A graph that would need more shrinking than this scrolls instead. */
const SMALLEST_SCALE = 0.78;

const BOX_STYLES: Record<NodeState, string> = {
  current: 'fill-lit stroke-lit-edge stroke-2',
  waiting: 'fill-surface stroke-ink [stroke-dasharray:5_3]',
  done: 'fill-sunken stroke-edge',
  unfound: 'fill-surface stroke-line',
};

const EDGE_COLOURS = {
  followed: 'text-lit-edge',
  growing: 'text-bad',
  known: 'text-edge',
  unfound: 'text-line',
};
type EdgeState = keyof typeof EDGE_COLOURS;

function edgeState(edge: DrawnEdge, index: number, worklist: Worklist | null): EdgeState {
  const isFollowed = worklist?.edges.includes(index) ?? false;
  if (!isFollowed && stateOf(edge.from, worklist) !== 'done') return 'unfound';
  if (edge.grows) return 'growing';
  return isFollowed ? 'followed' : 'known';
}

function Node({ node, state }: { node: DrawnNode; state: NodeState }): ReactNode {
  const { label, role, x, y, width, height } = node;
  const isSubject = role === 'subject' && state !== 'unfound';
  const box = isSubject && state === 'done' ? 'fill-accent-soft stroke-accent' : BOX_STYLES[state];
  const ink = state === 'unfound' ? 'fill-muted' : isSubject ? 'fill-accent font-bold' : 'fill-ink';
  return (
    <g data-state={state} transform={`translate(${x} ${y})`}>
      {role !== 'more' && (
        <rect
          x={-width / 2}
          y={-height / 2}
          width={width}
          height={height}
          rx={role === 'root' ? height / 2 : 6}
          className={box}
        />
      )}
      <text fontSize={NODE_FONT_SIZE} className={ink}>
        {label}
      </text>
    </g>
  );
}

function Edge(props: { edge: DrawnEdge; state: EdgeState; arrow: string }): ReactNode {
  const { edge, state, arrow } = props;
  return (
    <g className={EDGE_COLOURS[state]}>
      <path
        d={edge.path}
        fill="none"
        stroke="currentColor"
        strokeWidth={state === 'followed' || state === 'growing' ? 2 : 1.25}
        markerEnd={`url(#${arrow}${state})`}
      />
      {edge.label && state !== 'unfound' && (
        <text
          x={edge.x}
          y={edge.y}
          fontSize={EDGE_FONT_SIZE}
          className={`stroke-surface stroke-4 [paint-order:stroke] ${edge.grows ? 'fill-bad' : 'fill-muted'}`}
        >
          {edge.label}
        </text>
      )}
    </g>
  );
}

export function GraphView(props: { drawing: Drawing; worklist: Worklist | null }): ReactNode {
  const { drawing, worklist } = props;
  const { width, height, nodes, edges } = drawing;
  const arrow = useId();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => revealWithin(box.current, '[data-state=current]'), [worklist]);

  return (
    <div ref={box} tabIndex={0} className="max-h-[52dvh] overflow-auto p-3 -outline-offset-2">
      <svg
        role="img"
        aria-label={`Instantiation graph with ${counted(nodes.length, 'node')} and ${counted(edges.length, 'call')}`}
        viewBox={`0 0 ${width} ${height}`}
        textAnchor="middle"
        dominantBaseline="central"
        className="mx-auto w-full font-mono"
        style={{ maxWidth: `${width / 16}rem`, minWidth: `${(width * SMALLEST_SCALE) / 16}rem` }}
      >
        {Object.entries(EDGE_COLOURS).map(([state, colour]) => (
          <marker
            key={state}
            id={`${arrow}${state}`}
            markerUnits="userSpaceOnUse"
            markerWidth={8}
            markerHeight={8}
            refX={7}
            refY={4}
            orient="auto"
            className={colour}
          >
            <path d="M0 0L8 4L0 8z" fill="currentColor" />
          </marker>
        ))}
        {edges.map((edge, index) => (
          <Edge key={index} edge={edge} state={edgeState(edge, index, worklist)} arrow={arrow} />
        ))}
        {nodes.map((node, index) => (
          <Node key={index} node={node} state={stateOf(index, worklist)} />
        ))}
      </svg>
    </div>
  );
}
