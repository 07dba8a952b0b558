'use client';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { RATING_NAMES } from '@/app/_lib/study-words';
import { Button } from '@/app/_ui/button';
import { CardFace } from '@/app/_ui/card-face';
import { TagList } from '@/app/_ui/tag-list';
import type { Content } from '@/server/cards/content';
import type { Rating } from '@/server/study/events';
import { useKeys } from './keys';

export interface Choice {
  readonly rating: Rating;
  /** When the card would come back. */
  readonly then: string;
}

interface FlashcardProps {
  readonly content: Content & { kind: 'note' };
  readonly choices: readonly Choice[];
  readonly onRate: (rating: Rating, milliseconds: number) => void;
}

const COLOURS: Record<Rating, string> = {
  1: 'text-bad',
  2: 'text-partial',
  3: 'text-good',
  4: 'text-code-function',
};

function stopwatch(): () => number {
  const start = performance.now();
  return () => Math.round(performance.now() - start);
}

/** One showing of one card. Give each showing a key of its own. */
export function Flashcard({ content, choices, onRate }: FlashcardProps): ReactNode {
  const [isRevealed, setRevealed] = useState(false);
  const [elapsed] = useState(stopwatch);
  const question = useRef<HTMLElement>(null);
  const answer = useRef<HTMLElement>(null);
  useEffect(() => question.current?.focus(), []);
  useEffect(() => answer.current?.focus(), [isRevealed]);

  const reveal = (): void => setRevealed(true);
  const rate = (rating: Rating): void => onRate(rating, elapsed());
  useKeys(
    isRevealed
      ? {
          go: (): void => rate(3),
          ...Object.fromEntries(choices.map(({ rating }) => [rating, (): void => rate(rating)])),
        }
      : { go: reveal },
  );

  return (
    <>
      <Stage tags={content.tags} lesson={isRevealed ? content.lesson : null}>
        <section
          ref={question}
          tabIndex={-1}
          aria-label="Question"
          hidden={isRevealed && content.answerRepeatsQuestion}
        >
          <CardFace html={content.question} />
        </section>
        {isRevealed && (
          <section
            ref={answer}
            tabIndex={-1}
            aria-label="Answer"
            className={content.answerRepeatsQuestion ? '' : 'mt-6 border-t border-line pt-6'}
          >
            <CardFace html={content.answer} />
          </section>
        )}
      </Stage>
      <Controls>
        {isRevealed ? (
          choices.map(({ rating, then }) => (
            <Button
              key={rating}
              aria-keyshortcuts={String(rating)}
              className="min-h-14 min-w-0 flex-col gap-0 px-1"
              // The second click of a double click was meant for the button that was here before.
              onClick={({ detail: clicks }) => clicks < 2 && rate(rating)}
            >
              <span className={`font-semibold ${COLOURS[rating]}`}>
                <kbd aria-hidden className="mr-1.5 text-muted pointer-coarse:hidden">
                  {rating}
                </kbd>
                {RATING_NAMES[rating]}
              </span>
              <span className="text-xs font-normal text-muted">{then}</span>
            </Button>
          ))
        ) : (
          <Button
            aria-keyshortcuts="Space"
            className="button-primary min-h-14 text-base"
            onClick={reveal}
          >
            Show the answer
          </Button>
        )}
      </Controls>
    </>
  );
}

interface StageProps {
  readonly tags: readonly string[];
  readonly lesson?: string | null;
  readonly children: ReactNode;
}

export function Stage({ tags, lesson, children }: StageProps): ReactNode {
  return (
    <div className="card flex min-h-72 grow flex-col sm:grow-0">
      <div className="grow px-5 py-6 text-lg sm:px-8 sm:py-8">{children}</div>
      <div className="flex min-h-12 items-center justify-between gap-3 px-5 pb-2 sm:px-8">
        <TagList tags={tags} />
        {lesson && (
          <a href={`/lessons/${lesson}`} target="_blank" className="link shrink-0 py-1 text-sm">
            Read the lesson<span className="sr-only"> (opens a new tab)</span>
          </a>
        )}
      </div>
    </div>
  );
}

/** They stay under the thumb, however long the card is. */
export function Controls({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="sticky bottom-0 grid auto-cols-fr grid-flow-col gap-2 bg-paper py-2">
      {children}
    </div>
  );
}
