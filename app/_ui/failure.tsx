import type { ReactNode } from 'react';
import { messageOf } from '../_lib/client';
import { Alert } from './alert';

export function Failure({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <div className="col-span-full basis-full">
        <Alert>{messageOf(error)}</Alert>
      </div>
    )
  );
}
