import { UnreadableFile } from '../compute/refusal';

export const WORKBOOK_ADVICE =
  'This is a spreadsheet workbook. In the spreadsheet program, save the sheet as “CSV UTF-8”, and choose that file.';

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, '504b0304') || startsWith(bytes, '504b0506');
}

function startsWith(bytes: Uint8Array, hex: string): boolean {
  return Buffer.from(hex, 'hex').every((byte, at) => bytes[at] === byte);
}

/** Without a byte order mark, and with `\n` at the end of each line. */
export function decodeText(bytes: Uint8Array, encoding = 'UTF-8'): string {
  const isXls = startsWith(bytes, 'd0cf11e0');
  if (isXls || isZip(bytes)) throw new UnreadableFile(WORKBOOK_ADVICE);
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses Š, ž and ’.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    // UTF-16 can pass for another encoding, with a NUL after each letter.
    if (!text.includes('\0')) return text.replace(/\r{1,2}\n|\r/g, '\n');
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw new UnreadableFile(
    `This file is not text in the ${encoding} encoding. Save it as UTF-8 (in a spreadsheet, as “CSV UTF-8”), and try again.`,
  );
}
