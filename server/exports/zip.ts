import { zipSync } from 'fflate';

/** A zip holds local time, so a local date gives the same bytes in every zone. */
const MODIFIED = new Date(2000, 0, 1, 12);

/** Files that are compressed already are only `stored`, which takes no time. */
export function zip(
  files: Readonly<Record<string, Uint8Array>>,
  method: 'deflated' | 'stored' = 'deflated',
): Uint8Array {
  return zipSync(files, { mtime: MODIFIED, level: method === 'stored' ? 0 : 6 });
}
