import type { ReactNode } from 'react';
import { Prose } from '@/app/_ui/prose';
import type { Input } from '@/content/presentation';

interface TemplateProps {
  readonly input: Extract<Input, { kind: 'blanks' }>;
  /** What is in each blank, by its index. */
  readonly fields?: Readonly<Record<string, string>>;
  /** The blank whose field has the focus. */
  readonly active?: number | null;
  /** A short cut for the mouse: the keyboard reaches the fields themselves. */
  readonly onPick?: (index: number) => void;
}

export function BlankTag({ tag }: { tag: string }): ReactNode {
  return (
    <span className="rounded bg-accent px-1.5 font-sans text-xs font-semibold text-on-accent">
      <span className="sr-only">blank </span>
      {tag}
    </span>
  );
}

/** What each blank asks for, where they stand in no code. */
function Legend({ input }: Pick<TemplateProps, 'input'>): ReactNode {
  return (
    <ul aria-label="Blanks" className="space-y-1 text-sm">
      {input.blanks.map(({ tag, label }) => (
        <li key={tag} className="relative">
          <BlankTag tag={tag} /> <Prose text={label} />
        </li>
      ))}
    </ul>
  );
}

/** Code with a gap for each blank. A long line wraps, and what follows is set in. */
export function Template({ input, fields = {}, active, onPick }: TemplateProps): ReactNode {
  if (input.template.length === 0) return <Legend input={input} />;
  const gap = (index: number): ReactNode => (
    <span
      key={index}
      onClick={onPick && ((): void => onPick(index))}
      className={`rounded border border-dashed box-decoration-clone px-1 py-px ${onPick ? 'cursor-text' : ''} ${index === active ? 'border-lit-edge bg-lit' : 'border-edge bg-surface'}`}
    >
      <BlankTag tag={input.blanks[index]?.tag ?? ''} />
      {fields[index]?.trim() ? ` ${fields[index].trim()}` : '\u00a0\u00a0'}
    </span>
  );
  return (
    <pre
      role="group"
      aria-label="Template"
      className="listing relative rounded-lg bg-sunken px-3 py-2 leading-7! wrap-anywhere whitespace-pre-wrap"
    >
      {input.template.map((parts, line) => (
        <code key={line} className="block pl-[4ch] -indent-[4ch]">
          {parts.map((part) => (typeof part === 'string' ? part : gap(part)))}
        </code>
      ))}
    </pre>
  );
}
