'use client';
import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { Labelled } from '@/app/_ui/labelled';

const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

export function LoopbackWarning({ link }: { link: string }): ReactNode {
  if (!LOOPBACK.test(link)) return null;
  return (
    <p className="rounded-lg bg-partial-soft px-3 py-2 text-sm text-partial">
      Links made at this address open only on this machine. For others, serve with{' '}
      <code className="whitespace-nowrap">--host 0.0.0.0</code> and open this page by the machine’s
      name, or set <code>SPECIMEN_URL</code>.
    </p>
  );
}

export function SecretLink(props: { label: string; link: string; hint?: string }): ReactNode {
  const { label, link, hint } = props;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const Icon = copied === link ? Check : Copy;

  function copy(): void {
    field.current?.select();
    // `navigator.clipboard` is missing over plain HTTP, which is how a classroom's server is reached.
    if (document.execCommand('copy')) setCopied(link);
  }
  return (
    <Labelled label={label} hint={hint}>
      {(control) => (
        <div className="flex gap-2">
          <input
            {...control}
            ref={field}
            readOnly
            value={link}
            className="field w-0 grow font-mono text-sm"
            onFocus={(event) => event.currentTarget.select()}
          />
          <Button icon={<Icon className="size-4" />} onClick={copy}>
            <span aria-live="polite">{copied === link ? 'Copied' : 'Copy'}</span>
          </Button>
        </div>
      )}
    </Labelled>
  );
}
