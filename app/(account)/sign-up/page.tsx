import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CredentialsPage } from '../credentials-page';

export const metadata: Metadata = { title: 'Create an account' };

export default function SignUpPage(): ReactNode {
  return <CredentialsPage purpose="sign-up" />;
}
