import type { ReactNode } from 'react';

interface NoticeProps {
  readonly title: string;
  /** `h2` inside a page that has its own title. */
  readonly heading?: 'h1' | 'h2';
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

/** Stands where there is nothing to show, and offers a way on. */
export function Notice({
  title,
  heading: Heading = 'h1',
  actions,
  children,
}: NoticeProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-lg flex-col items-center gap-3 px-4 py-16 text-center">
      <Heading className={Heading === 'h1' ? 'title' : 'subtitle'}>{title}</Heading>
      <p className="text-pretty text-muted">{children}</p>
      <div className="mt-3 flex flex-wrap justify-center gap-3">{actions}</div>
    </div>
  );
}
