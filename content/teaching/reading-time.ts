import type { Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { sum } from '../kit/lists';
import type { Figure } from './lesson';

const WORDS_A_MINUTE = 140;
const LINES_A_MINUTE = 30;

function minutesAt(figure: Figure): number {
  switch (figure.kind) {
    case 'listing':
      return figure.listing.lines.length / LINES_A_MINUTE;
    case 'translation':
      return (2 * figure.listing.lines.length) / LINES_A_MINUTE;
    case 'practice':
    case 'worklist':
      return 3;
    default:
      return 0.5;
  }
}

/** An estimate, to the nearest five minutes, with one try at each exercise. */
export function minutesToRead(text: Root, figures: readonly Figure[]): number {
  const words = sum(text.children.map((block) => toString(block).split(/\s+/).length));
  const minutes = words / WORDS_A_MINUTE + sum(figures.map(minutesAt));
  return 5 * Math.max(1, Math.round(minutes / 5));
}
