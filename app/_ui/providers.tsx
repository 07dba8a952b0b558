'use client';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { ThemeProvider } from 'next-themes';
import { useState, type ReactNode } from 'react';

function createQueryClient(): QueryClient {
  // Offline, a request fails and says so. By default it would wait in silence.
  const networkMode = 'always';
  return new QueryClient({
    defaultOptions: {
      queries: { networkMode, retry: false, staleTime: Infinity },
      mutations: { networkMode },
    },
  });
}

/** The content security policy's `nonce` lets the script run that sets the theme. */
export function Providers({ nonce, children }: { nonce?: string; children: ReactNode }): ReactNode {
  const [queryClient] = useState(createQueryClient);
  return (
    <ThemeProvider attribute="class" nonce={nonce}>
      <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>
    </ThemeProvider>
  );
}
