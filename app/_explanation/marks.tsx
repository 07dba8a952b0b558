/** What a translation changed. Each kind has its own line and colour, and a name that is spoken. */
import type { ReactNode } from 'react';
import type { Translation } from '@/content/presentation';
import type { Span } from '../_code/listing';

type Parts = Translation['lines'][number]['parts'];
type MarkKind = NonNullable<Parts[number]['mark']>;

const MARKS: Record<MarkKind, { readonly name: string; readonly look: string }> = {
  erased: { name: 'erased type', look: 'border-b-2 border-dotted [--mark:var(--color-muted)]' },
  cast: { name: 'cast', look: 'rounded-sm border [--mark:var(--color-code-function)]' },
  box: { name: 'boxing', look: 'border-b-2 border-dashed [--mark:var(--color-code-string)]' },
  unbox: { name: 'unboxing', look: 'border-b-3 border-double [--mark:var(--color-code-constant)]' },
  bridge: { name: 'bridge method', look: 'italic [--mark:var(--color-code-keyword)]' },
  parameter: {
    name: 'dictionary parameter',
    look: 'border-b-2 border-dashed [--mark:var(--color-code-string)]',
  },
  dictionary: {
    name: 'dictionary passed',
    look: 'rounded-sm border [--mark:var(--color-code-function)]',
  },
  record: {
    name: 'class or instance as a record',
    look: 'italic [--mark:var(--color-code-keyword)]',
  },
  call: { name: 'implicit call', look: 'border-b-2 border-dotted [--mark:var(--color-muted)]' },
};

function Marked({ kind, children }: { kind: MarkKind; children: ReactNode }): ReactNode {
  const { name, look } = MARKS[kind];
  return (
    <mark title={name} className={`changed relative ${look}`}>
      <span className="sr-only select-none">{name}: </span>
      {children}
    </mark>
  );
}

/** The space around a part is left out of its mark. */
export function markSpans(parts: Parts): Span[] {
  const spans: Span[] = [];
  let offset = 0;
  for (const { text, mark } of parts) {
    const start = offset + text.search(/\S/);
    if (mark && start >= offset) {
      const wrap = (code: ReactNode): ReactNode => <Marked kind={mark}>{code}</Marked>;
      spans.push({ start, end: offset + text.trimEnd().length, wrap });
    }
    offset += text.length;
  }
  return spans;
}

export function Legend({ lines }: Pick<Translation, 'lines'>): ReactNode {
  const used = new Set<string | null>(lines.flatMap(({ parts }) => parts.map(({ mark }) => mark)));
  const entries = Object.entries(MARKS).filter(([kind]) => used.has(kind));
  if (entries.length === 0) return null;
  return (
    <ul aria-label="Legend" className="flex flex-wrap gap-x-4 gap-y-1.5 px-4 py-2 lg:justify-end">
      {entries.map(([kind, { name, look }]) => (
        <li key={kind} className="text-xs">
          <code className={`changed px-1 ${look}`}>{name}</code>
        </li>
      ))}
    </ul>
  );
}
