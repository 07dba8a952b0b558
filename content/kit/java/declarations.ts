import { at } from '../lists';

export interface Declaration {
  readonly name: string;
  /** Up to the next declaration. */
  readonly text: string;
}

const HEADER = /^ *(?:\w+ )*?(?:class|interface) (\w+)/gm;

/** The classes and interfaces whose headers start a line, but for `Main`. They are for wrong choices. */
export function declarationsIn(source: string): Declaration[] {
  const headers = [...source.matchAll(HEADER)];
  return headers
    .map((header, index) => ({
      name: at(header, 1),
      text: source.slice(header.index, headers[index + 1]?.index),
    }))
    .filter(({ name }) => name !== 'Main');
}
