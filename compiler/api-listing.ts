/** A piece of the source. Offsets are in UTF-16 code units, `end` excluded. */
export interface Excerpt {
  readonly start: number;
  readonly end: number;
  /** The line of `start`, from 1. */
  readonly line: number;
  readonly text: string;
}

/** One line of a program as a strategy rewrites it. Marked parts are not in the source. */
export interface ListingLine<Mark extends string> {
  /** The source line that it stands for; `null` if it is all new. */
  readonly sourceLine: number | null;
  readonly parts: readonly { readonly text: string; readonly mark: Mark | null }[];
}
