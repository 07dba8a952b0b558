/** Making test programs out of text. */
import fc from 'fast-check';

export function times(count: number, line: (index: number) => string) {
  return Array.from({ length: count }, (_, index) => line(index)).join('\n');
}

const kindOf = (token: string) =>
  [/^\d/, /^[A-Z]/, /^\w/, /^\S/].findIndex((kind) => kind.test(token));

/** One token is dropped, prefixed, or replaced by another of its kind from the same program. */
export function mutantsOf(texts: readonly string[], token: RegExp, inserts: readonly string[]) {
  return fc
    .record({
      text: fc.constantFrom(...texts),
      place: fc.noBias(fc.nat()),
      other: fc.noBias(fc.nat()),
      insert: fc.option(fc.constantFrom(...inserts), { freq: 2 }),
    })
    .map(({ text, place, other, insert }) => {
      const tokens = text.match(token) ?? [];
      const places = [...tokens.keys()].filter((index) => tokens[index].trim());
      const at = places[place % places.length];
      const alike = ['', ...tokens.filter((one) => kindOf(one) === kindOf(tokens[at]))];
      return tokens
        .with(at, insert === null ? alike[other % alike.length] : insert + tokens[at])
        .join('');
    });
}

/** One match of one pattern is replaced. `$&` in a replacement stands for the match. */
export function editsOf(texts: readonly string[], edits: readonly [RegExp, string[]][]) {
  return fc
    .tuple(fc.constantFrom(...texts), fc.constantFrom(...edits), fc.nat(), fc.nat())
    .map(([text, [pattern, replacements], place, choice]) => {
      const matches = [...text.matchAll(pattern)];
      if (matches.length === 0) return null;
      const { 0: found, index } = matches[place % matches.length];
      const replacement = replacements[choice % replacements.length].replaceAll('$&', () => found);
      return text.slice(0, index) + replacement + text.slice(index + found.length);
    })
    .filter((text) => text !== null);
}
