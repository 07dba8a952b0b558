/** The row, from 1, of each line of a source and of its translation, set side by side. */
export interface Alignment {
  readonly source: readonly number[];
  readonly translation: readonly number[];
  readonly rows: number;
}

/**
 * `origins` has the source line, from 1, that each line of the translation stands for. Both sides
 * keep their order, so a line whose origin has gone by has a row to itself, as a new line has.
 */
export function align(sourceLines: number, origins: readonly (number | null)[]): Alignment {
  const source: number[] = [];
  let rows = 0;
  const layOutSourceTo = (line: number): void => {
    while (source.length < line) source.push(++rows);
  };
  const translation = origins.map((origin) => {
    if (origin === null || origin <= source.length || origin > sourceLines) return ++rows;
    layOutSourceTo(origin);
    return rows;
  });
  layOutSourceTo(sourceLines);
  return { source, translation, rows };
}
