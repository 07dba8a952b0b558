'use client';
import type { ReactNode } from 'react';
import { Button } from './_ui/button';
import { Notice } from './_ui/notice';

export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  return (
    <Notice
      title="This page could not be loaded"
      actions={
        <Button className="button-primary" onClick={() => retry()}>
          Try again
        </Button>
      }
    >
      Your graded answers are on the server, and an answer that you were typing is kept in this
      browser.
    </Notice>
  );
}
