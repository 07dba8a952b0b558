import { heightOf, type Box } from './box';

/** Cuts the boxes into pages. A run of glued boxes is broken only if no page could hold it. */
export function paginate(boxes: readonly Box[], pageHeight: number): Box[][] {
  const pages: Box[][] = [];
  let left = 0;
  for (const run of runsOf(boxes)) {
    const pieces = heightOf(run) <= pageHeight ? [run] : run.map((box) => [box]);
    for (const piece of pieces) {
      const page = pages.at(-1);
      const needed = (piece[0]?.gap ?? 0) + heightOf(piece);
      if (page && needed <= left) {
        page.push(...piece);
        left -= needed;
      } else {
        const next = openingWith(piece, pageHeight);
        pages.push(next);
        left = pageHeight - heightOf(next);
      }
    }
  }
  return pages;
}

function runsOf(boxes: readonly Box[]): Box[][] {
  const runs: Box[][] = [];
  for (const box of boxes) {
    const run = runs.at(-1);
    if (run?.at(-1)?.glued) run.push(box);
    else runs.push([box]);
  }
  return runs;
}

function openingWith(piece: Box[], pageHeight: number): Box[] {
  if (heightOf(piece) > pageHeight) throw new RangeError('a box is taller than the page');
  const reminder = piece[0]?.reminder;
  return reminder && heightOf([reminder, ...piece]) <= pageHeight ? [reminder, ...piece] : piece;
}
