'use client';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { counted } from '../_lib/format';
import { revealWithin } from '../_lib/reveal';
import {
  EDGE_FONT_SIZE,
  LINE_HEIGHT,
  NODE_FONT_SIZE,
  widthOf,
  type Drawing,
  type DrawnEdge,
  type DrawnNode,
} from './drawing';
import { stateOf, type NodeState, type Worklist } from './worklist';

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
  const { lines, role, x, y, width, height } = node;
  const isSubject = role === 'subject' && state !== 'unfound';
  const box = isSubject && state === 'done' ? 'fill-accent-soft stroke-accent' : BOX_STYLES[state];
  const ink = state === 'unfound' ? 'fill-muted' : isSubject ? 'fill-accent font-bold' : 'fill-ink';
  return (
    <g data-state={state} data-role={role} transform={`translate(${x} ${y})`}>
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
        {lines.map((line, index) => (
          <tspan
            key={index}
            x={0}
            y={(index - (lines.length - 1) / 2) * LINE_HEIGHT}
            dominantBaseline="central"
          >
            {line}
          </tspan>
        ))}
      </text>
    </g>
  );
}

function Arrow(props: { edge: DrawnEdge; state: EdgeState; markers: string }): ReactNode {
  const { edge, state, markers } = props;
  return (
    <path
      d={edge.path}
      fill="none"
      stroke="currentColor"
      strokeWidth={state === 'followed' || state === 'growing' ? 2 : 1.25}
      markerEnd={`url(#${markers}${state})`}
      className={EDGE_COLOURS[state]}
    />
  );
}

function ArrowLabel({ edge: { label, x, y, grows } }: { edge: DrawnEdge }): ReactNode {
  const width = widthOf(label, EDGE_FONT_SIZE);
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect
        x={-width / 2}
        y={-EDGE_FONT_SIZE / 2}
        width={width}
        height={EDGE_FONT_SIZE}
        className="fill-surface"
      />
      <text fontSize={EDGE_FONT_SIZE} className={grows ? 'fill-bad font-bold' : 'fill-muted'}>
        {label}
      </text>
    </g>
  );
}

interface GraphViewProps {
  readonly drawing: Drawing;
  readonly worklist: Worklist | null;
  /** It may be as tall as it likes, where the page scrolls past it. */
  readonly isWhole?: boolean;
}

export function GraphView({ drawing, worklist, isWhole }: GraphViewProps): ReactNode {
  const { width, height, nodes, edges } = drawing;
  const markers = useId();
  const arrows = edges.map((edge, index) => ({ edge, state: edgeState(edge, index, worklist) }));
  const box = useRef<HTMLDivElement>(null);
  // Once the search is over, the interest of an endless chain is at its end.
  const focus = worklist ? '[data-state=current]' : '[data-role=more]';
  useEffect(() => revealWithin(box.current, focus), [focus, worklist]);

  return (
    <div
      ref={box}
      tabIndex={0}
      className={`scrolls max-h-[calc(var(--room)+1.5rem+2px)] p-3 ${isWhole ? '[--room:100rem]' : '[--room:50dvh]'}`}
    >
      <svg
        role="img"
        aria-label={`Instantiation graph with ${counted(nodes.length, 'node')} and ${counted(edges.length, 'call')}`}
        viewBox={`0 0 ${width} ${height}`}
        textAnchor="middle"
        dominantBaseline="central"
        className="mx-auto w-full font-mono"
        style={{
          maxWidth: `min(${width / 16}rem, var(--room) * ${width / height})`,
          minWidth: `${(width * SMALLEST_SCALE) / 16}rem`,
        }}
      >
        {Object.entries(EDGE_COLOURS).map(([state, colour]) => (
          <marker
            key={state}
            id={`${markers}${state}`}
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
        {arrows.map((arrow, index) => (
          <Arrow key={index} {...arrow} markers={markers} />
        ))}
        {arrows.map(
          ({ edge, state }, index) => state !== 'unfound' && <ArrowLabel key={index} edge={edge} />,
        )}
        {nodes.map((node, index) => (
          <Node key={index} node={node} state={stateOf(index, worklist)} />
        ))}
      </svg>
    </div>
  );
}
