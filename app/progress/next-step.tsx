import { ArrowRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Level } from '@/content/presentation';
import { typeTitle } from '@/server/catalog/catalog';
import type { NextStep as Step } from '@/server/progress/next-step';
import { counted, formatNumber, quizTitle } from '../_lib/format';
import { readPublic } from '../_lib/server';
import { reviewPath } from '../_lib/tags';
import { ContinueQuiz } from '../_start/continue-quiz';
import { StartButton } from '../_start/start-button';
import { Prose } from '../_ui/prose';

const BUTTON = 'button-primary button-large max-sm:w-full';

interface Advice {
  readonly title: string;
  readonly reason: string;
  readonly button: ReactNode;
}

function linkTo(href: string, label: string): ReactNode {
  return (
    <Link href={href} prefetch={false} className={`button ${BUTTON}`}>
      {label}
      <ArrowRight className="size-4" />
    </Link>
  );
}

function practise({ type, level }: { type: string; level: Level }): ReactNode {
  return (
    <StartButton
      to={{ kind: 'practice', drill: { kind: 'type', id: type, level } }}
      className={BUTTON}
    >
      Practise it
    </StartButton>
  );
}

function adviceFor(step: Step): Advice {
  switch (step.kind) {
    case 'review':
      return {
        title: `Review ${counted(step.cards, 'card')}`,
        reason:
          'What is due comes first: the longer a card waits, the likelier you are to lose it.',
        button: linkTo(reviewPath([]), 'Start reviewing'),
      };
    case 'finish-quiz':
      return {
        title: `Finish your ${quizTitle(step.quiz.topic).toLowerCase()}`,
        reason: `You have answered ${step.quiz.answered} of its ${step.quiz.length} questions.`,
        button: <ContinueQuiz quiz={step.quiz} className={BUTTON} />,
      };
    case 'misconception': {
      const { title, times, correction, last } = step.misconception;
      return {
        title: 'Put a misconception right',
        reason: `“${title}” explains ${times} of your wrong answers. ${correction}`,
        button: practise(last),
      };
    }
    case 'new-cards':
      return {
        title: `Learn ${counted(step.cards, 'new card')}`,
        reason: `Nothing is due now, and ${step.tags.length > 0 ? 'these will help you keep the lessons that you have read' : 'today has room for more'}.`,
        button: linkTo(reviewPath(step.tags), 'Start learning'),
      };
    case 'lesson':
      return {
        title: `Read “${step.title}”`,
        reason: step.isFirst
          ? 'It is the first lesson, and the others build on it.'
          : 'Nothing is due now, and it is the next lesson that you have not read.',
        button: linkTo(`/lessons/${step.id}`, 'Open the lesson'),
      };
    case 'weak-skill': {
      const { type, level, recent } = step.skill;
      return {
        title: `Strengthen “${typeTitle(type)}”, level ${level}`,
        reason: `It is your weakest skill: you have lately scored ${formatNumber(recent.points)} out of ${recent.answered}.`,
        button: practise(step.skill),
      };
    }
    case 'new-quiz':
      return {
        title: 'Test yourself',
        reason: 'You have read every lesson, and no card is waiting.',
        button: (
          <StartButton to={{ kind: 'new-quiz' }} className={BUTTON}>
            Start a quiz
          </StartButton>
        ),
      };
  }
}

/** The one thing to do next, and why. It reads for itself, so it can stand on any page. */
export async function NextStep(): Promise<ReactNode> {
  const { title, reason, button } = adviceFor(await readPublic((api) => api.progress.nextStep()));
  return (
    <section
      aria-labelledby="next-step"
      className="flex flex-wrap items-center gap-x-8 gap-y-4 rounded-xl bg-accent-soft p-4 sm:p-6"
    >
      <div className="grow basis-72 space-y-1">
        <h2 id="next-step" className="eyebrow">
          What to do next
        </h2>
        <p className="subtitle">{title}</p>
        <p className="text-sm leading-relaxed text-muted">
          <Prose text={reason} />
        </p>
      </div>
      {button}
    </section>
  );
}
