/**
 * Anki finds cloze markers and maths delimiters in a field's source, before it is read as HTML. So
 * `::` is syntax and `&#58;:` is not, though an HTML parser reads the two alike.
 *
 * To keep them apart while a field is parsed or built, the characters of real syntax are *lifted*
 * to twins among Unicode's noncharacters. *Sealing* escapes whatever else looks like syntax, and
 * then lowers the twins.
 */
const ORDINARY = '{}:\\[';
const TWINS = '\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4';

/** While a face is rendered, these surround the deletion that is asked for. */
export const MARK_START = '\ufdd5';
export const MARK_END = '\ufdd6';
/** While a face is rendered, this surrounds the number of a formula that was set aside. */
export const FORMULA = '\ufdd7';

/** Drops the characters that have a meaning here. Unicode keeps them for such private use. */
export const withoutReserved = (text: string): string => text.replace(/[\ufdd0-\ufdd7]/g, '');

export const CLOZE_OPENER = /\{\{c\d+(?:,\d+)*::/;
export const ANKI_SYNTAX = new RegExp(
  String.raw`${CLOZE_OPENER.source}|\}\}|::|\\[()[\]]|\[\/?(?:\$\$?|latex)\]`,
  'g',
);

const LOOK_ALIKE =
  /\{(?=[{\ufdd0]c\d)|\}(?=[}\ufdd1])|:(?=[:\ufdd2])|\\(?=[()[\]])|\[(?=\/?(?:\$|latex\]))/g;

export function lift(syntax: string): string {
  return syntax.replace(/[{}:\\[]/g, (character) => TWINS.charAt(ORDINARY.indexOf(character)));
}

export const asEntity = (character: string): string => `&#${character.charCodeAt(0)};`;

export function seal(html: string): string {
  return html
    .replace(LOOK_ALIKE, asEntity)
    .replace(/[\ufdd0-\ufdd4]/g, (twin) => ORDINARY.charAt(TWINS.indexOf(twin)));
}
