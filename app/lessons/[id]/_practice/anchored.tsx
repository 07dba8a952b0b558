'use client';
import { useLayoutEffect, useRef, type ReactNode } from 'react';

interface AnchoredProps {
  readonly label: string;
  /** The id of the question that is open inside it. */
  readonly question: string | null;
  readonly children: ReactNode;
}

/**
 * Opening a question closes any that is open further up, which moves everything below that. This
 * keeps its own top where it was at the click, or brings it into view if it was above the window.
 */
export function Anchored({ label, question, children }: AnchoredProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const topAtClick = useRef<number>(null);

  useLayoutEffect(() => {
    const [element, top] = [box.current, topAtClick.current];
    topAtClick.current = null;
    if (!element || !question || top === null) return;
    // Low in the window, the question itself would be out of sight.
    if (top < 0 || top > innerHeight / 2) element.scrollIntoView();
    else scrollBy(0, element.getBoundingClientRect().top - top);
    if (!element.contains(document.activeElement)) element.focus({ preventScroll: true });
  }, [question]);

  return (
    <div
      ref={box}
      role="group"
      aria-label={label}
      tabIndex={-1}
      onClickCapture={({ currentTarget }) => {
        topAtClick.current = currentTarget.getBoundingClientRect().top;
      }}
      className={question ? 'wide space-y-5' : undefined}
    >
      {children}
    </div>
  );
}
