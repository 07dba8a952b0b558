import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CredentialsPage, type NextQuery } from '../credentials-page';

export const metadata: Metadata = { title: 'Create an account' };

export default function SignUpPage({ searchParams }: NextQuery): ReactNode {
  return <CredentialsPage purpose="sign-up" searchParams={searchParams} />;
}
