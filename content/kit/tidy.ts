const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n'],
  [/[\p{Cf}\p{Default_Ignorable_Code_Point}]|(?![\n\t])\p{Cc}/gu, ''],
  [/[^\S\n]/g, ' '],
  [/[‘’‚‛′]/g, "'"],
  [/[“”„‟«»]/g, '"'],
  [/[‹⟨〈]/g, '<'],
  [/[›⟩〉]/g, '>'],
  [/[\p{Pd}−]/gu, '-'],
  [/、/g, ','],
];

/** Undoes what keyboards, word processors and pasting do to an answer. */
export function tidy(text: string): string {
  // Normalising alone would turn 2⁵ into 25.
  const normalised = text.replace(/[⁰¹²³⁴-⁹]+/g, '^$&').normalize('NFKC');
  return LOOKALIKES.reduce((tidied, [odd, plain]) => tidied.replace(odd, plain), normalised)
    .replace(/```[a-z]*\n|`/g, '')
    .trim();
}
