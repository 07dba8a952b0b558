import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';

export default function Loading(): ReactNode {
  return (
    <p role="status" className="flex items-center justify-center gap-2 py-24 text-muted">
      <LoaderCircle className="size-5 motion-safe:animate-spin" />
      Loading…
    </p>
  );
}
