'use client';
import {
  createContext,
  useContext,
  useEffect,
  useEffectEvent,
  useState,
  type ReactNode,
} from 'react';
import { CheckField } from '@/app/_ui/labelled';

/** By `KeyboardEvent.key` in lower case. Space and Enter are `go`, and Ctrl+Z is `u`. */
export type Bindings = Readonly<Record<string, (() => void) | undefined>>;

const KeysAreOn = createContext(true);

function nameOf(event: KeyboardEvent): string | null {
  const { key, code, target, ctrlKey, metaKey, altKey, repeat } = event;
  const isWithin = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  if (repeat || isWithin('input, textarea, select')) return null;
  // AltGr, by which many keyboards reach @, reports itself as Ctrl and Alt.
  if ((ctrlKey || metaKey || altKey) && !event.getModifierState('AltGraph')) {
    return key.toLowerCase() === 'z' && !altKey ? 'u' : null;
  }
  if (key === ' ' || key === 'Enter') return isWithin('a, button, summary') ? null : 'go';
  // On a French keyboard the digits need Shift.
  const digit = /^Digit([1-4])$/.exec(code)?.[1];
  return digit && !event.shiftKey && key !== '@' ? digit : key.toLowerCase();
}

export function useKeys(bindings: Bindings): void {
  const areOn = useContext(KeysAreOn);
  const press = useEffectEvent((event: KeyboardEvent): void => {
    const act = bindings[nameOf(event) ?? ''];
    if (!act || !areOn) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    window.addEventListener('keydown', listener);
    return (): void => window.removeEventListener('keydown', listener);
  }, []);
}

interface WithKeysProps {
  /** Each key, and what it does. */
  readonly help: readonly (readonly [string, string])[];
  readonly children: ReactNode;
}

/** Keys that need no modifier get in the way of speech input, so they can be turned off. */
export function WithKeys({ help, children }: WithKeysProps): ReactNode {
  const [areOn, setAreOn] = useState(true);
  return (
    <KeysAreOn value={areOn}>
      {children}
      <details className="text-sm text-muted pointer-coarse:hidden">
        <summary className="w-fit py-1">Keys</summary>
        <dl className="my-2 grid grid-cols-[auto_1fr] gap-x-4 gap-y-1.5">
          {help.map(([key, meaning]) => (
            <div key={key} className="contents">
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <CheckField label="Use these keys" checked={areOn} onChange={() => setAreOn(!areOn)} />
      </details>
    </KeysAreOn>
  );
}
