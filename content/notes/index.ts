/**
 * Every note takes one path. Markdown becomes the HTML of Anki's fields, which is what we export
 * and the form in which notes are imported. A card's faces are rendered from that alone.
 */
export { ankiFields, ordinalsOf, plainText } from './fields';
export { renderCard } from './render';
export { sanitizeField } from './sanitize';
