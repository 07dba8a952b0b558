'use client';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import type { People } from '@/server/courses/people';
import { Panel } from '@/app/_ui/panel';
import { LoopbackWarning, SecretLink } from '../../_parts/secret-link';
import { useChange } from '@/app/_lib/use-change';

export function CourseCode(props: { courseId: string; code: People['code'] }): ReactNode {
  const { courseId, code } = props;
  const { make, isBusy, error } = useChange(() =>
    api.courses.setCode.mutate({ courseId, isOpen: code === null }),
  );
  return (
    <Panel title="Course code">
      <p className="text-sm text-muted">
        Anyone who has the code can join as a new learner, until you revoke it. You can then link
        them to their row of the roster.
      </p>
      {code && (
        <>
          <p className="font-mono text-3xl font-semibold tracking-wider">{code.text}</p>
          <SecretLink label="Link with the code" link={code.link} />
          <LoopbackWarning link={code.link} />
        </>
      )}
      <Failure error={error} />
      <Button busy={isBusy} onClick={() => make()}>
        {code ? 'Revoke the code' : 'Make a code'}
      </Button>
    </Panel>
  );
}
