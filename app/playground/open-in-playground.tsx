import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Program } from '@/server/compute/jobs';
import { playgroundPath } from './_program/link';

interface OpenInPlaygroundProps {
  readonly program: Program;
  /** Tells the links of one page apart. */
  readonly name?: string;
  readonly className: string;
}

export function OpenInPlayground({ program, name, className }: OpenInPlaygroundProps): ReactNode {
  return (
    <Link
      href={playgroundPath(program)}
      prefetch={false}
      aria-label={name && `Open in playground: ${name}`}
      className={className}
    >
      Open in playground
    </Link>
  );
}
