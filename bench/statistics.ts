export function quantile(times: readonly number[], fraction: number): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length * fraction)] ?? NaN;
}

export function median(times: readonly number[]): number {
  return quantile(times, 0.5);
}

/** The median, with the 10th and 90th percentiles. */
export function summary(times: readonly number[]): string {
  const [low, middle, high] = [0.1, 0.5, 0.9].map((fraction) =>
    quantile(times, fraction).toFixed(1),
  );
  return `${middle} (${low} to ${high})`;
}
