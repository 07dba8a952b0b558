/** The item at an index that the caller knows to be in range. A negative one counts from the end. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items.at(index);
  if (item === undefined) throw new RangeError(`no item ${index} among ${items.length}`);
  return item;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const items: T[] = [];
  while (items.length < count) items.push(make(items.length));
  return items;
}

export function unique<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return times(last - first + 1, (offset) => first + offset);
}
