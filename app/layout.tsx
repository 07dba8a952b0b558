import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import '@fontsource-variable/source-serif-4';
import './globals.css';
import type { Metadata } from 'next';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { NONCE_HEADER } from '@/server/http/headers';
import { currentViewer } from './_lib/server';
import { Providers } from './_ui/providers';
import { SiteHeader } from './_ui/site-header';

export const metadata: Metadata = {
  title: { default: 'Specimen', template: '%s · Specimen' },
  description: 'Quizzes on how compilers implement generics, graded by a compiler.',
};

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const nonce = (await headers()).get(NONCE_HEADER) ?? undefined;
  return (
    // The theme's class is put on before React starts.
    <html lang="en" suppressHydrationWarning>
      <body>
        <Providers nonce={nonce}>
          <a href="#main" className="button absolute top-2 left-2 z-10 not-focus:sr-only">
            Skip to the content
          </a>
          <SiteHeader viewer={await currentViewer()} />
          <main id="main" tabIndex={-1} className="mx-auto max-w-360 px-4 pt-6 pb-16 sm:px-8">
            <noscript>
              <p className="card mb-6 p-4">Specimen needs JavaScript to take your answers.</p>
            </noscript>
            {children}
          </main>
        </Providers>
      </body>
    </html>
  );
}
