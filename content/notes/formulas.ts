/** Finding the maths in a field's HTML: MathJax's two forms, and Anki's three for LaTeX. */

/** No body reaches past another opener of its kind, which keeps the search linear. */
const FORMULA_OR_CODE = new RegExp(
  [
    String.raw`<(pre|code)[\s>][^]*?(?:<\/\1>|$)`,
    String.raw`\\\(((?:\\[^()]|[^\\])*)\\\)`,
    String.raw`\\\[((?:\\[^[\]]|[^\\])*)\\\]`,
    String.raw`\[(\$\$?|latex)\]((?:(?!\[\4\])[^])*?)\[\/\4\]`,
  ].join('|'),
  'g',
);

type Group = string | undefined;

/** `replace` is given each formula's body, as HTML. Code holds no maths. */
export function replaceFormulas(
  html: string,
  replace: (body: string, isDisplayed: boolean) => string,
): string {
  return html.replace(
    FORMULA_OR_CODE,
    (all, code: Group, inline: Group, displayed: Group, latexTag: Group, latex: Group) =>
      code
        ? all
        : replace(inline ?? displayed ?? latex ?? '', displayed !== undefined || latexTag === '$$'),
  );
}
