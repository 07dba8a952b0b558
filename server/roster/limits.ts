/** Shared with the page, so this file imports nothing. */
const MB = 2 ** 20;

export const ROSTER_BYTES = 2 * MB;
export const ROSTER_TOO_LARGE = `A roster holds at most ${ROSTER_BYTES / MB} MB. Delete the columns that it does not need.`;
