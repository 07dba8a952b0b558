/** Takes the collection out of a package, without ever holding more of it than the limit. */
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { ZSTDDecoder } from 'zstddec';
import { UnreadableFile } from '../../compute/refusal';
import { WORKBOOK_ADVICE } from '../../tables/text';
import { IMPORT_LIMITS } from '../limits';

/** The newest first. Beside a newer one, `collection.anki2` holds only a note that says to upgrade. */
const COLLECTIONS = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];
/** Of Excel, LibreOffice and Numbers. */
const WORKBOOK_MEMBERS = ['xl/workbook.xml', 'content.xml', 'Index/Document.iwa'];
const MEDIA_MEMBER = /^\d+$/;
const TOO_MUCH = `expands to more than ${IMPORT_LIMITS.collectionBytes / 2 ** 20} MB`;

export interface Unpacked {
  /** An SQLite file. */
  readonly collection: Uint8Array;
  readonly mediaFiles: number;
}

export async function unpack(bytes: Uint8Array): Promise<Unpacked> {
  const zip = await fromBufferPromise(Buffer.from(bytes)).catch(damaged);
  const members = await membersOf(zip).catch(damaged);
  const entry = COLLECTIONS.map((name) => members.get(name)).find(Boolean);
  if (!entry) {
    throw new UnreadableFile(
      WORKBOOK_MEMBERS.some((name) => members.has(name))
        ? WORKBOOK_ADVICE
        : 'This archive is not an Anki package: it holds no collection. If it holds an .apkg file, unzip it and choose that.',
    );
  }
  if (entry.uncompressedSize > IMPORT_LIMITS.collectionBytes) {
    throw new UnreadableFile(`This package ${TOO_MUCH}. Export fewer decks at a time.`);
  }
  // yauzl stops at the first byte past the size that the entry declares.
  const member = await zip.openReadStreamPromise(entry).then(buffer).catch(damaged);
  if (crc32(member) !== entry.crc32) damaged();
  return {
    collection: entry.fileName === COLLECTIONS[0] ? await unzstd(member) : member,
    mediaFiles: [...members.keys()].filter((name) => MEDIA_MEMBER.test(name)).length,
  };
}

async function membersOf(zip: ZipFile): Promise<Map<string, Entry>> {
  const members = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) members.set(entry.fileName, entry);
  return members;
}

/** The decoder writes into room of a fixed size, and yields nothing if it fails for any reason. */
async function unzstd(bytes: Uint8Array): Promise<Uint8Array> {
  const decoder = new ZSTDDecoder();
  await decoder.init();
  const decoded = decoder.decode(bytes, IMPORT_LIMITS.collectionBytes);
  if (decoded.length > 0) return decoded;
  throw new UnreadableFile(`The collection in this package is damaged, or ${TOO_MUCH}.`);
}

export function damaged(cause?: unknown): never {
  throw new UnreadableFile(
    'This package is damaged or incomplete. Download it, or export it from Anki, again.',
    { cause },
  );
}
