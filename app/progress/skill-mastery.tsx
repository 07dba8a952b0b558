import { Arc } from '@visx/shape';
import type { ReactNode } from 'react';
import { questionTypes, topics, type QuestionInfo } from '@/content';
import { typeTitle } from '@/server/catalog/catalog';
import type { Skill } from '@/server/progress/skills';
import { formatDue } from '../_lib/intervals';
import { StartButton } from '../_start/start-button';
import { DataTable } from './_chart/data-table';
import { Panel } from './_chart/panel';
import { percent } from './words';

const TURN = 2 * Math.PI;

function scheduleOf({ card }: Skill): string {
  if (card?.suspended) return 'Suspended';
  return card ? formatDue(card) : 'New';
}

function Ring({ share }: { share: number }): ReactNode {
  const ring = { innerRadius: 6.5, outerRadius: 10, startAngle: 0 };
  return (
    <svg aria-hidden viewBox="-10 -10 20 20" className="size-5 shrink-0">
      <Arc {...ring} endAngle={TURN} className="fill-line" />
      <Arc {...ring} endAngle={TURN * share} className="fill-accent" />
    </svg>
  );
}

function SkillCell({ skill, title }: { skill: Skill; title: string }): ReactNode {
  const { type: id, level, answered, mastery, card } = skill;
  const isScheduled = card !== null && card.phase !== 'new';
  return (
    <StartButton
      to={{ kind: 'practice', drill: { kind: 'type', id, level } }}
      className="justify-between gap-1 border-line px-2 py-1.5 text-left whitespace-normal sm:px-3 max-sm:[&>.lucide]:hidden [&>.lucide]:shrink-0 [&>.lucide]:text-muted"
    >
      <span className="flex flex-wrap items-center gap-x-1.5 gap-y-0.5">
        <span className="sr-only">Practise {title}, </span>
        <span className="basis-full text-xs font-normal text-muted lg:basis-12">
          Level {level}{' '}
        </span>
        <Ring share={mastery} />
        <span className={answered > 0 ? 'font-semibold' : 'font-normal text-muted'}>
          {answered > 0 ? percent(mastery) : 'Untried'}{' '}
        </span>
        {isScheduled && (
          <span className="text-xs font-normal text-muted max-sm:basis-full">
            {scheduleOf(skill)}
          </span>
        )}
      </span>
    </StartButton>
  );
}

function TypeRow({ type, skills }: { type: QuestionInfo; skills: readonly Skill[] }): ReactNode {
  return (
    <li className="grid items-center gap-x-4 gap-y-1.5 md:grid-cols-[11rem_1fr]">
      <span className="text-sm font-medium">{type.title}</span>
      <div className="grid grid-cols-3 gap-2">
        {skills
          .filter((skill) => skill.type === type.id)
          .map((skill) => (
            <SkillCell key={skill.level} skill={skill} title={type.title} />
          ))}
      </div>
    </li>
  );
}

export function SkillMasteryPanel({ skills }: { skills: readonly Skill[] }): ReactNode {
  const tried = skills.filter(({ answered }) => answered > 0).length;
  const strong = skills.filter(({ mastery }) => mastery >= 0.8).length;
  const standing =
    tried === 0
      ? `You have yet to try any of the ${skills.length} skills.`
      : `You have tried ${tried} of the ${skills.length} skills, and stand at 80% or more in ${strong}.`;
  return (
    <Panel
      title="Mastery by skill"
      summary={`${standing} Each of your last five answers is worth 20%. Choose a skill to practise it.`}
    >
      {topics.map((topic) => (
        <div key={topic.id} className="space-y-2">
          <h3 className="eyebrow">{topic.title}</h3>
          <ul className="space-y-3 md:space-y-2">
            {questionTypes
              .filter((type) => type.topic === topic.id)
              .map((type) => (
                <TypeRow key={type.id} type={type} skills={skills} />
              ))}
          </ul>
        </div>
      ))}
      <DataTable
        caption="Answers by skill"
        columns={['Question type', 'Level', 'Mastery', 'Answered', 'Correct', 'Skill card']}
        rows={skills.map((skill) => [
          typeTitle(skill.type),
          skill.level,
          percent(skill.mastery),
          skill.answered,
          skill.correct,
          scheduleOf(skill),
        ])}
      />
    </Panel>
  );
}
