import { createHmac } from 'node:crypto';
import type { Database } from './db/database';
import { StartupError } from './startup-error';

const THE_ROW = { id: 1 };

/**
 * For PostgreSQL. A server with a secret of its own would take the other servers' learners for strangers. So the
 * first to start leaves a fingerprint of its secret in the database, and the rest must match it.
 */
export async function requireSharedSecret(
  db: Database,
  secret: string,
  mayReplace: boolean,
): Promise<void> {
  const secretFingerprint = createHmac('sha256', secret).update('fingerprint').digest('hex');
  if (mayReplace) await db.installation.updateMany({ data: { secretFingerprint } });
  await db.installation.createMany({
    data: { ...THE_ROW, secretFingerprint },
    skipDuplicates: true,
  });
  const agreed = await db.installation.findUniqueOrThrow({ where: THE_ROW });
  if (agreed.secretFingerprint === secretFingerprint) return;
  throw new StartupError(
    'this database is served with another secret: set SPECIMEN_SECRET to that one ' +
      '(a server that was given none keeps it in the file `secret` of its data folder), ' +
      'or pass --new-secret, which signs everybody out',
  );
}
