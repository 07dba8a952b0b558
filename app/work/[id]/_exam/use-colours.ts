import { useEffect, useState } from 'react';
import type { HighlightedProgram } from '@/app/_code/program-panel';
import type { Question } from '@/server/attempts/schemas';

/**
 * The programs in colour, by the id of their question, as they become ready. Highlighting a paper
 * costs more than all else that a server does for an exam, so each browser does its own.
 */
export function useColours(
  questions: readonly Question[],
): ReadonlyMap<string, HighlightedProgram> {
  const [programs, setPrograms] = useState(new Map<string, HighlightedProgram>());
  useEffect(() => {
    let isWanted = true;
    async function colour(): Promise<void> {
      const { highlight } = await import('@/content/highlight');
      for (const { id, language, source } of questions) {
        const lines = await highlight(source, language);
        if (!isWanted) return;
        setPrograms((done) => new Map(done).set(id, { language, lines }));
        // Lets the page be drawn, and typed in.
        await new Promise((resume) => setTimeout(resume));
      }
    }
    // Without a connection the programs stay in one colour.
    colour().catch(() => undefined);
    return (): void => void (isWanted = false);
  }, [questions]);
  return programs;
}
