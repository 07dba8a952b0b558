/** What a run or the compiler printed. */
import type { ReactNode } from 'react';
import type { Language } from '@/content/presentation';
import type { Run } from '@/server/compute/jobs';

const FAILURES: Record<Language, string> = {
  rust: 'panicked',
  java: 'ended with an uncaught exception',
  haskell: 'ended with an error',
  csharp: 'ended with an unhandled exception',
};

export function endingOf({ outcome }: Run, language: Language): string {
  if (outcome === 'finished') return 'finished';
  if (outcome === 'failed') return `${FAILURES[language]}. That is the program’s own result`;
  return 'was stopped at a limit';
}

interface ConsoleProps {
  readonly label: string;
  /** Sets its greatest height. */
  readonly className?: string;
  readonly children: ReactNode;
}

export function Console({ label, className = 'max-h-[70dvh]', children }: ConsoleProps): ReactNode {
  return (
    <pre
      role="region"
      aria-label={label}
      tabIndex={0}
      className={`listing overflow-auto rounded-lg bg-sunken px-4 py-3 lg:whitespace-pre-wrap ${className}`}
    >
      {children}
    </pre>
  );
}

export function Printed({ run: { stdout, stderr } }: { run: Run }): ReactNode {
  return (
    <>
      {stdout}
      <span className="text-bad">{stderr}</span>
      {stdout === '' && stderr === '' && <span className="text-muted">(no output)</span>}
    </>
  );
}
