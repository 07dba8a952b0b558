const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });

export function formatNumber(value: number): string {
  return NUMBER.format(value);
}

export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function quizTitle(topic: { readonly title: string } | null): string {
  return `${topic?.title ?? 'Mixed'} quiz`;
}

const POINTS = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export function formatPoints(points: number): string {
  return POINTS.format(points);
}

export function pointsOf(points: number): string {
  return `${formatPoints(points)} ${points === 1 ? 'point' : 'points'}`;
}
