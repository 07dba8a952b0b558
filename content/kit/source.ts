/** Laying out a program in a language with braces. An item is a list of lines. */
export type Lines = readonly string[];

export function block(header: string, body: Lines): Lines {
  if (body.length === 0) return [`${header} {}`];
  return [`${header} {`, ...body.map((line) => line && `    ${line}`), '}'];
}

/** The items with a blank line between each two. Empty ones are left out. */
export function spaced(items: readonly Lines[]): Lines {
  return items
    .filter((item) => item.length > 0)
    .flatMap((item, index) => (index ? ['', ...item] : item));
}

export function program(items: readonly Lines[]): string {
  return `${spaced(items).join('\n')}\n`;
}

/** The number of the first line that holds the text. */
export function lineOf(source: string, text: string): number {
  return source.split('\n').findIndex((line) => line.includes(text)) + 1;
}
