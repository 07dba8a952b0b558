import { scaleBand, scaleLinear, scaleOrdinal } from '@visx/scale';
import { BarStackHorizontal } from '@visx/shape';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Mastery, Stage, TagMastery } from '@/server/progress/tags';
import { counted, formatNumber } from '../_lib/format';
import { reviewPath, tagTitle } from '../_lib/tags';
import { DataTable } from './_chart/data-table';
import { Legend, LegendEntry, Panel } from './_chart/panel';
import { ACROSS } from './_chart/plot';
import { percent, sum } from './words';

/** `height` is a share of the bar's, so that the stages differ in more than colour. */
const STAGES: Record<Stage, { label: string; fill: string; height: number }> = {
  mature: { label: 'Mature', fill: 'fill-accent', height: 1 },
  young: { label: 'Young', fill: 'fill-accent/65', height: 0.7 },
  learning: { label: 'Learning', fill: 'fill-lit-edge', height: 0.45 },
  new: { label: 'New', fill: 'fill-edge', height: 0.15 },
  suspended: { label: 'Suspended', fill: 'fill-none', height: 0 },
};
const ALL_STAGES = Object.keys(STAGES) as Stage[];
/** A suspended card takes no part in mastery. */
const DRAWN = ALL_STAGES.filter((stage) => stage !== 'suspended');

function StageMark({ stage, ...place }: { stage: Stage; x: number; width: number }): ReactNode {
  const { fill, height } = STAGES[stage];
  return <rect {...place} y={6 - 6 * height} height={12 * height} className={fill} />;
}

function TagRow({ tag }: { tag: TagMastery }): ReactNode {
  const { stages } = tag;
  const cards = sum(DRAWN.map((stage) => stages[stage]));
  const words = ALL_STAGES.map((stage) => `${formatNumber(stages[stage])} ${stage}`).join(', ');
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 text-sm sm:grid-cols-[11rem_1fr_2.5rem]">
      <Link
        href={reviewPath([tag.tag])}
        prefetch={false}
        className="truncate py-0.5 font-medium underline decoration-line underline-offset-4 hover:decoration-accent"
      >
        <span className="sr-only">Review </span>
        {tagTitle(tag.tag)}
      </Link>
      <svg
        role="img"
        viewBox="0 0 100 12"
        preserveAspectRatio="none"
        className="h-3.5 w-full max-sm:order-last max-sm:col-span-2"
      >
        <title>{words}</title>
        <BarStackHorizontal
          data={[stages]}
          keys={DRAWN}
          y={() => 0}
          yScale={scaleBand({ domain: [0] })}
          xScale={scaleLinear({ domain: [0, Math.max(1, cards)], range: ACROSS })}
          color={scaleOrdinal({ domain: DRAWN, range: DRAWN })}
        >
          {(stacks) =>
            stacks.flatMap(({ bars }) =>
              bars.map(({ key, x, width }) => (
                <StageMark key={key} stage={key} {...{ x, width }} />
              )),
            )
          }
        </BarStackHorizontal>
      </svg>
      <span className="text-right font-semibold tabular-nums">{percent(tag.mastery)}</span>
    </li>
  );
}

function TagList({ title, tags }: { title: string; tags: readonly TagMastery[] }): ReactNode {
  return (
    <div className="space-y-2">
      <h3 className="eyebrow">{title}</h3>
      <ul className="space-y-2">
        {tags.map((tag) => (
          <TagRow key={tag.tag} tag={tag} />
        ))}
      </ul>
    </div>
  );
}

function summaryOf({ overall, syllabus }: Mastery): string {
  const { mature, young, learning } = overall.stages;
  const studied = mature + young + learning;
  const [best] = syllabus.toSorted((a, b) => b.mastery - a.mastery);
  if (studied === 0) return `All ${counted(overall.stages.new, 'card')} are still new to you.`;
  const strongest = best?.mastery ? `, and your strongest tag is “${tagTitle(best.tag)}”` : '';
  return `You have studied ${formatNumber(studied)} of ${counted(studied + overall.stages.new, 'card')}${strongest}.`;
}

export function TagMasteryPanel({ mastery }: { mastery: Mastery }): ReactNode {
  const { syllabus, own, ownLeftOut } = mastery;
  const ownTitle =
    ownLeftOut > 0
      ? `The ${own.length} largest of your ${formatNumber(own.length + ownLeftOut)} tags`
      : 'Your own tags';
  return (
    <Panel
      title="Mastery by tag"
      summary={`${summaryOf(mastery)} A card counts by your chance of recalling it today, and in full only once it is mature: when you would keep it for three weeks.`}
    >
      <TagList title="The syllabus" tags={syllabus} />
      {own.length > 0 && <TagList title={ownTitle} tags={own} />}
      <Legend>
        {DRAWN.map((stage) => (
          <LegendEntry key={stage} label={STAGES[stage].label}>
            <StageMark stage={stage} x={0} width={12} />
          </LegendEntry>
        ))}
      </Legend>
      <DataTable
        caption="Cards by tag and stage"
        columns={['Tag', 'Mastery', ...ALL_STAGES.map((stage) => STAGES[stage].label)]}
        rows={[...syllabus, ...own].map(({ tag, mastery, stages }) => [
          tagTitle(tag),
          percent(mastery),
          ...ALL_STAGES.map((stage) => stages[stage]),
        ])}
      />
    </Panel>
  );
}
