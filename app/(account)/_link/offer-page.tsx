import type { ReactNode } from 'react';
import { currentViewer } from '@/app/_lib/server';
import { Accept, type AcceptProps } from './accept';

interface OfferPageProps extends Omit<AcceptProps, 'account'> {
  readonly title: string;
  readonly children: ReactNode;
}

export async function OfferPage({ title, children, ...rest }: OfferPageProps): Promise<ReactNode> {
  const viewer = await currentViewer();
  return (
    <>
      <h1 className="title wrap-anywhere">{title}</h1>
      <p className="wrap-anywhere text-muted">{children}</p>
      <Accept {...rest} account={viewer && !viewer.isGuest ? viewer.email : null} />
    </>
  );
}
