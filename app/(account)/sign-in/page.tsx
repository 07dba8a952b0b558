import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CredentialsPage, type NextQuery } from '../credentials-page';

export const metadata: Metadata = { title: 'Sign in' };

export default function SignInPage({ searchParams }: NextQuery): ReactNode {
  return <CredentialsPage purpose="sign-in" searchParams={searchParams} />;
}
