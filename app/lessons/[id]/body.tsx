import type { Element } from 'hast';
import { toJsxRuntime } from 'hast-util-to-jsx-runtime';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Fragment, jsx, jsxs } from 'react/jsx-runtime';
import { at } from '@/content/kit/lists';
import type { Lesson } from '@/content/teaching/lesson';
import type { Attempt } from '@/server/attempts/schemas';
import { FigureView } from './_figures/figure-view';
import { Prediction } from './_practice/prediction';

interface ElementProps {
  readonly id?: string;
  readonly href?: string;
  readonly node?: Element;
  readonly children?: ReactNode;
}

function anchored(Heading: 'h2' | 'h3'): (props: ElementProps) => ReactNode {
  return ({ id, children }) => (
    <Heading id={id}>
      <a href={`#${id}`}>{children}</a>
    </Heading>
  );
}

function Maths({ html, display }: { html: string; display: 'block' | 'inline' }): ReactNode {
  const content = { __html: html };
  if (display === 'inline') return <span dangerouslySetInnerHTML={content} />;
  return <div tabIndex={0} className="lesson-maths" dangerouslySetInnerHTML={content} />;
}

const ELEMENTS = {
  h2: anchored('h2'),
  h3: anchored('h3'),
  a: ({ href = '', children }: ElementProps): ReactNode => (
    <Link href={href} prefetch={false} className="link">
      {children}
    </Link>
  ),
  table: ({ node, children }: ElementProps): ReactNode => (
    <div tabIndex={0} className="lesson-table" data-long={node?.properties.dataLong}>
      <table>{children}</table>
    </div>
  ),
  div: ({ children }: ElementProps): ReactNode => <div className="lesson-text">{children}</div>,
  'lesson-math': Maths,
  'lesson-misconception': ({ children }: ElementProps): ReactNode => (
    <div role="note" className="border-l-3 border-lit-edge pl-4">
      <p className="eyebrow mb-1 font-sans">A common mistake</p>
      {children}
    </div>
  ),
  'lesson-belief': ({ children }: ElementProps): ReactNode => (
    <div className="lesson-text lesson-belief mb-1">{children}</div>
  ),
  'lesson-predict': ({ children }: ElementProps): ReactNode => (
    <div role="group" aria-label="Predict" className="border-l-3 border-accent pl-4">
      <p className="eyebrow mb-1 font-sans text-accent">Predict</p>
      {children}
    </div>
  ),
  'lesson-answer': ({ children }: ElementProps): ReactNode => <Prediction>{children}</Prediction>,
};

export function LessonBody(props: { lesson: Lesson; attempt: Attempt | null }): ReactNode {
  const { lesson, attempt } = props;
  const components = {
    ...ELEMENTS,
    'lesson-figure': ({ index }: { index: number }): ReactNode => (
      <FigureView figure={at(lesson.figures, index)} attempt={attempt} />
    ),
  };
  return (
    <article className="lesson-text mt-8">
      {toJsxRuntime(lesson.body, { Fragment, jsx, jsxs, components, passNode: true })}
    </article>
  );
}
