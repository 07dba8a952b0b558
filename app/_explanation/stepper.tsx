'use client';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Button } from '../_ui/button';

interface StepperProps {
  /** From 0. */
  readonly index: number;
  readonly count: number;
  readonly onChange: (index: number) => void;
  /** Whether the arrow keys work it from anywhere. Only one stepper on a page may take them. */
  readonly takesArrows?: boolean;
}

const MOVES: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The arrows step from anywhere on the page, except where they already mean something. */
function isFreeArrow({ target, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  if (altKey || ctrlKey || metaKey || shiftKey || !(target instanceof Element)) return false;
  const scrollsSideways =
    target.matches('[tabindex="0"]') && target.scrollWidth > target.clientWidth;
  return !scrollsSideways && !target.matches('input, select, textarea');
}

export function Stepper({ index, count, onChange, takesArrows = true }: StepperProps): ReactNode {
  useEffect(() => {
    if (!takesArrows) return;
    function step(event: KeyboardEvent): void {
      const move = MOVES[event.key];
      if (move && isFreeArrow(event)) onChange(Math.max(0, Math.min(count - 1, index + move)));
    }
    document.addEventListener('keydown', step);
    return (): void => document.removeEventListener('keydown', step);
  }, [index, count, onChange, takesArrows]);

  return (
    <div className="flex grow items-center justify-end gap-2">
      {takesArrows && (
        <span aria-hidden className="mr-2 text-xs text-muted max-sm:hidden pointer-coarse:hidden">
          <kbd>←</kbd> <kbd>→</kbd>
        </span>
      )}
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`${index + 1} of ${count}`}
        min={1}
        max={count}
        value={index + 1}
        onChange={(event) => onChange(event.target.valueAsNumber - 1)}
        className="mr-2 h-6 w-0 max-w-56 grow accent-accent"
      />
      <Button
        aria-label="Previous step"
        aria-keyshortcuts={takesArrows ? 'ArrowLeft' : undefined}
        className="min-h-9 px-2.5"
        unavailable={index === 0}
        onClick={() => onChange(index - 1)}
        icon={<ChevronLeft className="size-4" />}
      />
      <Button
        aria-label="Next step"
        aria-keyshortcuts={takesArrows ? 'ArrowRight' : undefined}
        className="min-h-9 px-2.5"
        unavailable={index === count - 1}
        onClick={() => onChange(index + 1)}
        icon={<ChevronRight className="size-4" />}
      />
    </div>
  );
}
