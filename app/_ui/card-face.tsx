import 'katex/dist/katex.min.css';
import './card-face.css';
import type { ReactNode } from 'react';

/** `html` must come from `renderCard`, which has sanitised it. */
export function CardFace({ html }: { html: string }): ReactNode {
  return <div className="card-face" dangerouslySetInnerHTML={{ __html: html }} />;
}
