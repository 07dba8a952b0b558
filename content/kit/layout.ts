/** Generators write one statement a line. These are the bounds within which rustfmt does so too. */
const MIN_LINES = 12;
const MAX_LINES = 40;
/** Narrower than rustfmt's limit, so that a program fits beside its question. */
export const MAX_COLUMNS = 76;
/** rustfmt's `fn_call_width`: it puts longer arguments on lines of their own. */
const MAX_ARGUMENT_COLUMNS = 60;

export function fitsLayout(source: string): boolean {
  const lines = source.trimEnd().split('\n');
  return (
    lines.length >= MIN_LINES &&
    lines.length <= MAX_LINES &&
    lines.every(
      (line) => line.length <= MAX_COLUMNS && widestArguments(line) <= MAX_ARGUMENT_COLUMNS,
    )
  );
}

function widestArguments(line: string): number {
  const opened: number[] = [];
  let widest = 0;
  for (const { 0: bracket, index } of line.matchAll(/[()]/g)) {
    if (bracket === '(') opened.push(index + 1);
    else widest = Math.max(widest, index - (opened.pop() ?? index));
  }
  return widest;
}
