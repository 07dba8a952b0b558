import { Fragment, type ReactNode } from 'react';
import { Listing, Tokens } from '@/app/_code/listing';
import { drawGraph } from '@/app/_explanation/graph-layout';
import { GraphText } from '@/app/_explanation/graph-text';
import { GraphView } from '@/app/_explanation/graph-view';
import { highlightTranslation } from '@/app/_explanation/highlight-translation';
import { TranslationView } from '@/app/_explanation/translation-view';
import { TreeView } from '@/app/_explanation/tree-view';
import { worklistOf } from '@/app/_explanation/worklist';
import { Blocks, RichText } from '@/app/_ui/blocks';
import type { Figure, FigureOf } from '@/content/teaching/lesson';
import type { Attempt } from '@/server/attempts/schemas';
import { Practice } from '../_practice/practice';
import { Frame } from './frame';
import { ListingFrame } from './listing-frame';
import { WorklistFigure } from './worklist-figure';

const TERMINAL = 'listing bg-sunken px-4 py-3 wrap-anywhere whitespace-pre-wrap [tab-size:4]';

export function FigureView(props: { figure: Figure; attempt: Attempt | null }): ReactNode {
  const { figure, attempt } = props;
  switch (figure.kind) {
    case 'listing':
      return (
        <ListingFrame listing={figure.listing}>
          <Listing lines={figure.listing.lines} />
        </ListingFrame>
      );
    case 'translation':
      return <Translation {...figure} />;
    case 'output':
      return <Output {...figure} />;
    case 'recording':
      return <Recording {...figure} />;
    case 'graph':
      return <Graph {...figure} />;
    case 'worklist':
      return <Worklist {...figure} />;
    case 'proof':
      return (
        <Frame title={<RichText text={`Why \`${figure.tree.nodes[0]?.constraint}\` holds`} />}>
          <TreeView tree={figure.tree} />
        </Frame>
      );
    case 'practice':
      return <Practice {...figure} attempt={attempt?.type === figure.type ? attempt : null} />;
  }
}

async function Translation(figure: FigureOf<'translation'>): Promise<ReactNode> {
  const { listing, translation, language } = figure;
  return (
    <ListingFrame listing={listing} className="wide">
      <TranslationView
        name={listing.file}
        source={listing.lines}
        translation={await highlightTranslation(translation, language)}
        lit={[]}
        alsoLit={[]}
        height="whole"
      />
    </ListingFrame>
  );
}

function Output({ title, lines }: FigureOf<'output'>): ReactNode {
  return (
    <Frame title={title}>
      <pre className={TERMINAL}>
        {lines.map((line, index) => (
          <Fragment key={index}>
            <Tokens line={line} />
            {'\n'}
          </Fragment>
        ))}
      </pre>
    </Frame>
  );
}

function Recording({ exchanges }: FigureOf<'recording'>): ReactNode {
  return (
    <Frame title="Terminal" aside="Recorded from the real tools">
      <pre className={TERMINAL}>
        {exchanges.map(({ command, output }, index) => (
          <Fragment key={index}>
            <code className="block pl-[2ch] -indent-[2ch] text-accent not-first:mt-1.5">
              <span className="select-none">$ </span>
              {command}
            </code>
            <samp>{output}</samp>
          </Fragment>
        ))}
      </pre>
    </Frame>
  );
}

function Graph({ title, graph }: FigureOf<'graph'>): ReactNode {
  const drawing = drawGraph(graph);
  return (
    <Frame title={title}>
      <GraphView drawing={drawing} worklist={null} isWhole />
      <GraphText drawing={drawing} />
    </Frame>
  );
}

function Worklist({ title, graph, steps }: FigureOf<'worklist'>): ReactNode {
  const rendered = steps.map((step, index) => ({
    title: <RichText text={step.title} />,
    body: <Blocks blocks={step.blocks} />,
    worklist: worklistOf(step, steps[index - 1]),
  }));
  return <WorklistFigure title={title} drawing={drawGraph(graph)} steps={rendered} />;
}
