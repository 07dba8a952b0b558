import { useMutation } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useRef, useTransition, type ReactNode } from 'react';
import { api, messageOf } from '@/app/_lib/client';
import { formatInterval } from '@/app/_lib/intervals';
import { withTags } from '@/app/_lib/tags';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { Prose } from '@/app/_ui/prose';
import type { Content } from '@/server/cards/content';
import type { DealtCard } from '@/server/study/session';
import { Controls, Stage } from '../_stage/flashcard';
import { useKeys } from '../_stage/keys';

interface SkillCardProps {
  readonly card: DealtCard;
  readonly content: Content & { kind: 'skill' };
  readonly tags: readonly string[];
}

export function SkillCard({ card, content, tags }: SkillCardProps): ReactNode {
  const router = useRouter();
  const section = useRef<HTMLElement>(null);
  const [isLeaving, leave] = useTransition();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => api.study.serveSkill.mutate({ cardId: card.id }),
    onSuccess: ({ attemptId }) =>
      leave(() => router.push(withTags(`/review/skill/${attemptId}`, tags))),
  });
  useEffect(() => section.current?.focus(), []);
  useKeys({ go: () => mutate() });

  const [ifWrong, , ifRight] = card.intervals.map(formatInterval);
  return (
    <>
      <Stage tags={content.tags}>
        <section ref={section} tabIndex={-1} aria-label="Skill" className="space-y-3">
          <p className="eyebrow">Skill · Level {content.level}</p>
          <h2 className="title text-2xl">{content.title}</h2>
          <p className="leading-relaxed">
            <Prose text={content.summary} />
          </p>
          <p className="text-sm text-muted">
            The compiler grades this one. It comes back in {ifRight} if you are right, and in{' '}
            {ifWrong} if not.
          </p>
        </section>
      </Stage>
      {error && <Alert>{messageOf(error)}</Alert>}
      <Controls>
        <Button
          aria-keyshortcuts="Space"
          className="button-primary min-h-14 text-base"
          icon={<ArrowRight className="size-4" />}
          busy={isPending || isLeaving}
          onClick={() => mutate()}
        >
          Show a new program
        </Button>
      </Controls>
    </>
  );
}
