import { Timer } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';

/** The whole seconds until `deadline`, which is on the scale of `performance.now`. */
export function useSecondsLeft(deadline: number | null): number | null {
  const [seconds, setSeconds] = useState<number | null>(null);
  useEffect(() => {
    if (deadline === null) return undefined;
    const tick = (): void =>
      setSeconds(Math.max(0, Math.ceil((deadline - performance.now()) / 1000)));
    const timer = setInterval(tick, 250);
    return (): void => clearInterval(timer);
  }, [deadline]);
  return seconds;
}

function formatSeconds(seconds: number): string {
  const two = (count: number): string => String(Math.floor(count) % 60).padStart(2, '0');
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:` : ''}${two(seconds / 60)}:${two(seconds)}`;
}

function warningAt(seconds: number | null): string | null {
  if (seconds === null || seconds > 300) return null;
  if (seconds > 60) return 'Less than five minutes are left.';
  return seconds > 0 ? 'Less than a minute is left.' : 'Time is up.';
}

export function Countdown({ seconds }: { seconds: number | null }): ReactNode {
  const warning = warningAt(seconds);
  return (
    <>
      <span
        role="timer"
        aria-label="Time left"
        className={`inline-flex items-center gap-1.5 font-semibold tabular-nums ${warning ? 'text-bad' : ''}`}
      >
        <Timer className="size-4" />
        {seconds === null ? '…' : formatSeconds(seconds)}
      </span>
      <span role="status" className="sr-only">
        {warning}
      </span>
    </>
  );
}
