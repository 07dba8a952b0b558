'use client';
import { useId, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/app/_ui/button';

/** The guess is the reader's own commitment. It is neither marked nor stored. */
export function Prediction({ children }: { children: ReactNode }): ReactNode {
  const field = useId();
  const answer = useRef<HTMLDivElement>(null);
  const [guess, setGuess] = useState('');
  const [isRevealed, setRevealed] = useState(false);

  if (isRevealed) {
    return (
      <div ref={answer} tabIndex={-1} className="mt-4 space-y-1 border-t border-line pt-4">
        {guess.trim() && (
          <p className="pb-2 text-sm wrap-anywhere text-muted">
            You predicted: <span className="font-mono text-ink">{guess}</span>
          </p>
        )}
        <p className="eyebrow">Answer</p>
        <div className="lesson-text">{children}</div>
      </div>
    );
  }
  return (
    <form
      className="mt-4 flex flex-wrap items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        flushSync(() => setRevealed(true));
        answer.current?.focus({ preventScroll: true });
      }}
    >
      <div className="grow basis-56 space-y-1">
        <label htmlFor={field} className="block text-sm font-medium">
          Your prediction
        </label>
        <input
          id={field}
          value={guess}
          onChange={(event) => setGuess(event.target.value)}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          className="field w-full font-mono"
        />
      </div>
      <Button type="submit" className="min-h-10.5">
        Reveal
      </Button>
    </form>
  );
}
