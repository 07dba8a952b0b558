import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import proxyAddress from 'proxy-addr';
import { z } from 'zod';
import type { DatabaseLocation } from './db/location';
import { levelSchema } from './log/level';
import { StartupError } from './startup-error';

export const MIN_SECRET_LENGTH = 32;

export interface Settings {
  readonly dataFolder: string;
  readonly database: DatabaseLocation;
  /** `null` to use the one in the data folder. */
  readonly secret: string | null;
  /** The origin that visitors see, where a proxy stands in front. */
  readonly publicOrigin: string | null;
  /** The addresses and subnets whose X-Forwarded-For is believed. */
  readonly trustedProxies: readonly string[];
  /** How long a server that is stopping serves on, for a load balancer to notice. */
  readonly drainSeconds: number;
}

function areSubnets(entries: string[]): boolean {
  // The library would read `1` as the address 0.0.0.1, where other programs mean one proxy.
  if (entries.some((entry) => /^\d+$/.test(entry))) return false;
  try {
    proxyAddress.compile(entries);
    return true;
  } catch {
    return false;
  }
}

const environmentSchema = z.object({
  DATABASE_URL: z
    .url({
      protocol: /^(postgres|postgresql|file)$/,
      error: 'must be a postgresql:// or file: URL, with special characters percent-encoded',
    })
    .optional(),
  SPECIMEN_SECRET: z
    .string()
    .min(MIN_SECRET_LENGTH, `must have at least ${MIN_SECRET_LENGTH} characters`)
    .optional(),
  SPECIMEN_URL: z.url({ protocol: /^https?$/, error: 'must be an http(s):// URL' }).optional(),
  SPECIMEN_TRUSTED_PROXIES: z
    .string()
    .transform((list) => list.split(',').map((entry) => entry.trim()))
    .refine(areSubnets, 'must be addresses or subnets, such as 127.0.0.1,10.0.0.0/8')
    .default([]),
  SPECIMEN_DRAIN_SECONDS: z
    .string()
    .regex(/^\d{1,3}$/, 'must be a whole number from 0 to 999')
    .transform(Number)
    .default(0),
  // Only checked here. The log reads it for itself.
  SPECIMEN_LOG_LEVEL: levelSchema.optional(),
});

export function readSettings(data: string, env: Record<string, string | undefined>): Settings {
  const nonEmpty = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== ''));
  const parsed = environmentSchema.safeParse(nonEmpty);
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}`);
    throw new StartupError(problems.join('; '));
  }
  const { DATABASE_URL, SPECIMEN_SECRET, SPECIMEN_URL } = parsed.data;
  const dataFolder = resolve(data);
  return {
    dataFolder,
    database: locateDatabase(DATABASE_URL, dataFolder),
    secret: SPECIMEN_SECRET ?? null,
    publicOrigin: SPECIMEN_URL ? new URL(SPECIMEN_URL).origin : null,
    trustedProxies: parsed.data.SPECIMEN_TRUSTED_PROXIES,
    drainSeconds: parsed.data.SPECIMEN_DRAIN_SECONDS,
  };
}

function locateDatabase(url: string | undefined, dataFolder: string): DatabaseLocation {
  if (url === undefined) return { dialect: 'sqlite', file: join(dataFolder, 'specimen.db') };
  if (!url.startsWith('file:')) return { dialect: 'postgresql', url };
  // By Prisma's convention `file:./name.db` is relative, though as a URL it is not.
  const file = url.startsWith('file:///') ? fileURLToPath(url) : url.slice('file:'.length);
  return { dialect: 'sqlite', file: resolve(file) };
}
