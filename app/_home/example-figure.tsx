import type { ReactNode } from 'react';
import { highlight } from '@/content/highlight';
import { Listing } from '../_code/listing';
import { drawGraph } from '../_explanation/graph-layout';
import { GraphView } from '../_explanation/graph-view';
import { Prose } from '../_ui/prose';
import { EXAMPLE_GRAPH, EXAMPLE_SOURCE } from './example';

const CAPTION = 'One `wrap` in the source, three in the binary: for `bool`, `u8` and `Option<u8>`.';
const drawing = drawGraph(EXAMPLE_GRAPH);

export async function ExampleFigure(): Promise<ReactNode> {
  return (
    <figure className="card divide-y divide-line overflow-hidden">
      <Listing lines={await highlight(EXAMPLE_SOURCE, 'rust')} />
      <GraphView drawing={drawing} worklist={null} />
      <figcaption className="px-4 py-3 text-center text-sm text-muted">
        <Prose text={CAPTION} />
      </figcaption>
    </figure>
  );
}
