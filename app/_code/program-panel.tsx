'use client';
import { useEffect, useRef, type ReactNode } from 'react';
import { LANGUAGES } from '@/content/languages';
import type { Language } from '@/content/presentation';
import { revealWithin } from '../_lib/reveal';
import type { Line } from '@/content/highlight';
import { Listing, type SpansOf } from './listing';

export interface HighlightedProgram {
  readonly language: Language;
  readonly lines: readonly Line[];
}

interface ProgramPanelProps {
  readonly program: HighlightedProgram;
  readonly lit?: readonly number[];
  readonly spansOf?: SpansOf;
  readonly action?: ReactNode;
}

/** With `lit`, it keeps within the window beside the explanation, and follows the lit lines. */
export function ProgramPanel({ program, lit, spansOf, action }: ProgramPanelProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => revealWithin(box.current, '[data-lit]'), [lit]);
  return (
    <div
      className={`card flex flex-col overflow-hidden ${lit ? 'lg:max-h-[calc(100dvh-2rem)]' : ''}`}
    >
      <div className="panel-bar shrink-0">
        <h2 className="eyebrow">{LANGUAGES[program.language].name} program</h2>
        {action}
      </div>
      <div ref={box} role="region" aria-label="Program" tabIndex={0} className="scrolls">
        <Listing lines={program.lines} lit={lit} spansOf={spansOf} />
      </div>
    </div>
  );
}
