/** A backup's file: a gzipped tar of a manifest, a dump of the database, and perhaps the secret. */
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';
import { packTar, unpackTar, type TarSource } from 'modern-tar/fs';
import { z } from 'zod';
import { PRIVATE_FILE } from '../db/files';
import { DIALECTS, type Dialect } from '../db/location';
import { StartupError } from '../startup-error';

const FORMAT = 1;
const MANIFEST = 'specimen-backup.json';
const SECRET = 'secret';
export const DUMP_NAMES: Record<Dialect, string> = {
  sqlite: 'specimen.db',
  postgresql: 'specimen.sql',
};

const descriptionSchema = z.object({
  madeAt: z.iso.datetime(),
  dialect: z.enum(DIALECTS),
  migrations: z.array(z.string()),
  /** Tells whether a secret is the server's, even where the backup lacks that. */
  secretSha256: z.string().nullable(),
});
const formatSchema = z.object({ format: z.int() });
const manifestSchema = descriptionSchema.extend({ dumpSha256: z.string() });

export interface Backup extends z.infer<typeof descriptionSchema> {
  /** The path of the dump. */
  readonly dump: string;
  readonly secret: string | null;
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

async function sha256OfFile(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

export async function writeArchive(file: string, backup: Backup): Promise<void> {
  const { dump, secret, ...description } = backup;
  const manifest = { format: FORMAT, ...description, dumpSha256: await sha256OfFile(dump) };
  const mode = PRIVATE_FILE;
  const text = (target: string, line: string): TarSource => ({
    type: 'content',
    target,
    mode,
    content: `${line}\n`,
  });
  await pipeline(
    packTar([
      text(MANIFEST, JSON.stringify(manifest, null, 2)),
      ...(secret === null ? [] : [text(SECRET, secret)]),
      { type: 'file', target: DUMP_NAMES[backup.dialect], mode, source: dump },
    ]),
    // It shares its machine with a server.
    createGzip({ level: constants.Z_BEST_SPEED }),
    createWriteStream(file, { mode, flags: 'wx' }),
  );
}

export function notABackup(file: string): StartupError {
  return new StartupError(`${file} is not a backup of Specimen`);
}

/** Unpacks it into `folder`, and checks that it is whole. */
export async function readArchive(file: string, folder: string): Promise<Backup> {
  await unpack(file, folder);
  const { dumpSha256, ...description } = readManifest(file, folder);
  const dump = join(folder, DUMP_NAMES[description.dialect]);
  const secretFile = join(folder, SECRET);
  const secret = existsSync(secretFile) ? readFileSync(secretFile, 'utf8').trim() : null;
  const isWhole =
    existsSync(dump) &&
    (await sha256OfFile(dump)) === dumpSha256 &&
    (secret === null || sha256(secret) === description.secretSha256);
  if (!isWhole) throw new StartupError(`${file} is damaged: its checksums do not match`);
  return { ...description, dump, secret };
}

async function unpack(file: string, folder: string): Promise<void> {
  const names = [MANIFEST, SECRET, ...Object.values(DUMP_NAMES)];
  const files = unpackTar(folder, {
    strict: true,
    fmode: PRIVATE_FILE,
    filter: ({ name, type }) => type === 'file' && names.includes(name),
  });
  await pipeline(createReadStream(file), createGunzip(), files).catch((error: unknown) => {
    const isSystemError = error instanceof Error && 'syscall' in error;
    const problem = `${file} is damaged, or is not a backup of Specimen`;
    throw new StartupError(isSystemError ? `cannot unpack ${file}` : problem, error);
  });
}

function readManifest(file: string, folder: string): z.infer<typeof manifestSchema> {
  try {
    const json: unknown = JSON.parse(readFileSync(join(folder, MANIFEST), 'utf8'));
    if (formatSchema.parse(json).format <= FORMAT) return manifestSchema.parse(json);
  } catch {
    throw notABackup(file);
  }
  throw new StartupError(`${file} comes from a newer release of Specimen: upgrade Specimen`);
}
