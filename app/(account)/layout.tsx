import type { ReactNode } from 'react';

export default function AccountLayout({ children }: { children: ReactNode }): ReactNode {
  return <div className="card mx-auto max-w-md space-y-4 p-6 sm:mt-10 sm:p-8">{children}</div>;
}
