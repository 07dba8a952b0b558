import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CredentialsPage } from '../credentials-page';

export const metadata: Metadata = { title: 'Sign in' };

export default function SignInPage(): ReactNode {
  return <CredentialsPage purpose="sign-in" />;
}
