'use client';
import { LoaderCircle } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useHydrated } from '../_lib/hooks';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled'> {
  readonly icon?: ReactNode;
  /** Its work is under way. */
  readonly busy?: boolean;
  readonly unavailable?: boolean;
}

/** While busy or unavailable it ignores clicks but keeps the focus, which `disabled` would drop. */
export function Button(props: ButtonProps): ReactNode {
  const { icon, busy, unavailable, className = '', onClick, children, ...rest } = props;
  const isInert = busy === true || unavailable === true;
  return (
    <button
      type="button"
      {...rest}
      className={`button ${className}`}
      disabled={!useHydrated()}
      aria-disabled={isInert}
      onClick={(event) => (isInert ? event.preventDefault() : onClick?.(event))}
    >
      {children}
      {busy && icon ? <LoaderCircle className="size-4 motion-safe:animate-spin" /> : icon}
    </button>
  );
}
