import { compiler } from '../../tests/compiler';

/** If the text starts with a line break, takes the indentation after that off every line. */
export function haskell(text: string) {
  const margin = /^\n */.exec(text)?.[0] ?? '\n';
  return { name: 'Main.hs', text: `${text.replaceAll(margin, '\n')}\n` };
}

export function build(text: string) {
  return compiler.build(haskell(text));
}

export function namesIn(text: string, origin: string): string[] {
  const { symbols } = build(text).executable;
  return symbols.filter((symbol) => symbol.origin === origin).map(({ name }) => name);
}
