import { useMemo, type ReactNode } from 'react';
import { drawGraph } from '@/app/_explanation/graph-layout';
import { GraphText } from '@/app/_explanation/graph-text';
import { GraphView } from '@/app/_explanation/graph-view';
import { counted } from '@/app/_lib/format';
import type { Program } from '@/server/compute/jobs';
import type { Instantiations } from '@/server/playground/schemas';
import { Awaited } from './awaited';
import { useInstantiations } from './requests';

type Collected = Extract<Instantiations, { status: 'collected' }>;

function summaryOf({ instances, isCut, graph }: Collected): string {
  if (instances === null) {
    return 'There is no end to the instances: each turn of the cycle asks for a larger type.';
  }
  if (instances === 0) return 'Nothing in this program asks for an instance.';
  const drawn = isCut
    ? ` Only part of the graph is drawn, with ${graph.nodes.length} of them.`
    : '';
  return `The program asks for ${counted(instances, 'instance')}. A strategy decides which share a body.${drawn}`;
}

/** It is laid out here, so that a tangled one costs the server nothing. */
function Drawn({ collected }: { collected: Collected }): ReactNode {
  const { graph } = collected;
  const drawing = useMemo(() => (graph.nodes.length > 0 ? drawGraph(graph) : null), [graph]);
  return (
    <>
      <p className="px-4 py-3 text-sm text-muted">{summaryOf(collected)}</p>
      {drawing && (
        <>
          <GraphView drawing={drawing} worklist={null} isWhole />
          <GraphText drawing={drawing} />
        </>
      )}
    </>
  );
}

export function InstantiationGraph({ program }: { program: Program }): ReactNode {
  return (
    <section aria-labelledby="instantiations" className="space-y-3">
      <h2 id="instantiations" className="subtitle">
        Instantiation graph
      </h2>
      <div className="card overflow-hidden">
        <Awaited request={useInstantiations(program)} subject="graph">
          {(collected) => <Drawn collected={collected} />}
        </Awaited>
      </div>
    </section>
  );
}
