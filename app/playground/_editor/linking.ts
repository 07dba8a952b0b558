/** The source and the listings light up together, by the source's line numbers. */
import { useState } from 'react';

/** Of the source, both included. */
export interface Lines {
  readonly first: number;
  readonly last: number;
}

export interface Linking {
  readonly lit: Lines | null;
  /** Where the caret last went, and in which view. The other views scroll to it. */
  readonly pinned: (Lines & { readonly by: string }) | null;
  readonly pin: (lines: Lines | null, by: string) => void;
  /** Lights lines only while the pointer is on them. */
  readonly point: (lines: Lines | null) => void;
}

export function oneLine(line: number | null | undefined): Lines | null {
  return typeof line === 'number' ? { first: line, last: line } : null;
}

export function isAmong(line: number | null, lines: Lines | null): boolean {
  return line !== null && lines !== null && line >= lines.first && line <= lines.last;
}

export const UNLINKED: Linking = {
  lit: null,
  pinned: null,
  pin: () => undefined,
  point: () => undefined,
};

/** Nothing stays pinned from one run to the next. */
export function useLinking(runId: string): Linking {
  const [lastPin, setLastPin] = useState<{ runId: string; pinned: Linking['pinned'] } | null>(null);
  const pinned = lastPin?.runId === runId ? lastPin.pinned : null;
  const [pointed, setPointed] = useState<Lines | null>(null);
  return {
    lit: pointed ?? pinned,
    pinned,
    pin(lines, by): void {
      setPointed(null);
      setLastPin({ runId, pinned: lines && { ...lines, by } });
    },
    point: (lines) =>
      setPointed((was) => (was?.first === lines?.first && was?.last === lines?.last ? was : lines)),
  };
}
