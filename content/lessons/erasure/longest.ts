interface Sized {
  readonly length: number;
}

export function longest<T extends Sized>(a: T, b: T): T {
  return a.length >= b.length ? a : b;
}

export const word = longest<string>('pear', 'fig');
export const lie = JSON.parse('42') as string;
