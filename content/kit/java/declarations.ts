import { at } from '../lists';

export interface Declaration {
  readonly name: string;
  readonly text: string;
}

/** The classes and interfaces of a generated program, but for `Main`. Each starts a line. */
export function declarationsIn(source: string): Declaration[] {
  return source
    .split(/^(?=\w)/m)
    .flatMap((text) => {
      const header = /^(?:\w+ )*?(?:class|interface) (\w+)/.exec(text);
      return header ? [{ name: at(header, 1), text }] : [];
    })
    .filter(({ name }) => name !== 'Main');
}
