const MB = 2 ** 20;

export const IMPORT_LIMITS = {
  fileBytes: 20 * MB,
  /** Of the collection within a package, once it is unpacked. */
  collectionBytes: 128 * MB,
  notes: 50_000,
  cards: 100_000,
  /** Of all the cards together, once their templates are filled in. */
  characters: 100_000_000,
} as const;

export const TOO_LARGE = `This file is larger than ${IMPORT_LIMITS.fileBytes / MB} MB. Export it from Anki again without media, or one deck at a time.`;

export const TOO_MANY_NOTES = `This file holds more than ${IMPORT_LIMITS.notes.toLocaleString('en')} notes or ${IMPORT_LIMITS.cards.toLocaleString('en')} cards. Import it in parts.`;
