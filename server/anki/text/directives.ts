/** The `#key:value` lines with which an Anki text file begins. */
import { UnreadableFile } from '../../compute/refusal';
import { SEPARATOR_NAMES } from '../layout';

const DIRECTIVE =
  /^"?#(separator|html|tags|columns|notetype|deck|if matches|match scope|(?:notetype|deck|tags|guid) column) ?:(.*)$/i;

export type Directives = ReadonlyMap<string, string>;

/** In the body, they and the comments among them are blank lines, so that the rest keep their numbers. */
export function splitDirectives(text: string): { directives: Directives; body: string } {
  const directives = new Map<string, string>();
  const [head = ''] = /^(?:(?:"?#.*|[\t,; ]*)(?:\n|$)){0,100}/.exec(text) ?? [];
  const lines = head.split('\n').map((line) => {
    const [, key, value = ''] = DIRECTIVE.exec(line) ?? [];
    if (key === undefined) return isComment(line) ? '' : line;
    directives.set(key.toLowerCase(), unpadded(value));
    return '';
  });
  return { directives, body: lines.join('\n') + text.slice(head.length) };
}

/** To Anki, any line that begins with `#` is one. Here `#[derive(Eq)]` may be the front of a card. */
function isComment(line: string): boolean {
  return /^#+ [^\t]*$/.test(line);
}

/** A spreadsheet may quote the line, and pads it to the width of the rows. */
function unpadded(value: string): string {
  let end = value.length;
  while (end > 1 && '\t,;" '.includes(value.charAt(end - 1))) end--;
  return end > 1 ? value.slice(0, end).trimStart() : value.slice(0, end);
}

export function separatorIn(directives: Directives): string | undefined {
  const given = directives.get('separator');
  if (given === undefined || given.length === 1) return given;
  const found = Object.entries(SEPARATOR_NAMES).find(([name]) => name === given.toLowerCase());
  if (found) return found[1];
  const names = Object.keys(SEPARATOR_NAMES).join(', ');
  throw new UnreadableFile(`The file’s #separator line must name one of these: ${names}.`);
}
