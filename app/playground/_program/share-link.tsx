import { useMemo, type ReactNode } from 'react';
import { Alert } from '@/app/_ui/alert';
import { LoopbackWarning, SecretLink } from '@/app/courses/_parts/secret-link';
import type { Program } from '@/server/compute/jobs';
import { isWithinSourceLimit, SOURCE_TOO_LARGE } from '@/server/playground/limits';
import { playgroundPath } from './link';

export function ShareLink({ program }: { program: Program }): ReactNode {
  const link = useMemo(
    () => (isWithinSourceLimit(program.source) ? location.origin + playgroundPath(program) : null),
    [program],
  );
  if (link === null) return <Alert>{SOURCE_TOO_LARGE}</Alert>;
  return (
    <div className="card space-y-3 p-4">
      <SecretLink
        label="Link to this program"
        link={link}
        hint="The link holds the whole text as it is now. Nothing is stored on the server."
      />
      <LoopbackWarning link={link} />
    </div>
  );
}
