import type { Style } from './layout/fonts';

export const STYLES = {
  title: { face: 'heading', size: 18 },
  heading: { face: 'heading', size: 12 },
  subheading: { face: 'heading', size: 9.5 },
  columnHeading: { face: 'heading', size: 8 },
  label: { face: 'label', size: 9 },
  question: { face: 'text', size: 10.5 },
  text: { face: 'text', size: 9.5 },
  small: { face: 'text', size: 8.5 },
  code: { face: 'code', size: 8.5 },
  answer: { face: 'boldCode', size: 9 },
} as const satisfies Record<string, Style>;
