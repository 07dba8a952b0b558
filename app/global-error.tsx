'use client';
import './globals.css';
import type { ReactNode } from 'react';
import ErrorPage from './error';

/** Takes the layout's place when that fails too, as it does without its database. */
export default function GlobalError({ retry }: { retry: () => void }): ReactNode {
  return (
    <html lang="en">
      <body>
        <title>Error · Specimen</title>
        <main>
          <ErrorPage retry={retry} />
        </main>
      </body>
    </html>
  );
}
