import { randomBytes } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIN_SECRET_LENGTH } from './settings';
import { StartupError } from './startup-error';

export function prepareDataFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new StartupError(`cannot write to the data folder ${folder}`, error);
  }
}

/** The key that signs session cookies. The first start makes it. */
export function loadSecret(folder: string): string {
  const file = join(folder, 'secret');
  let secret: string;
  try {
    if (!existsSync(file)) {
      const fresh = randomBytes(32).toString('base64url');
      writeFileSync(file, `${fresh}\n`, { mode: 0o600, flag: 'wx', flush: true });
    }
    secret = readFileSync(file, 'utf8').trim();
  } catch (error) {
    throw new StartupError(`cannot keep the secret in ${file}`, error);
  }
  if (secret.length < MIN_SECRET_LENGTH) {
    throw new StartupError(`the secret in ${file} is too short: restore it, or delete the file`);
  }
  return secret;
}
