import { createHmac } from 'node:crypto';
import { betterAuth } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { anonymous } from 'better-auth/plugins/anonymous';
import type { Database } from '../db/database';
import { ownOrigins } from '../http/gate';
import type { Settings } from '../settings';
import { adoptGuest } from './adopt-guest';
import { passwordCheck, requestChecks, type PasswordCheck } from './checks';
import { PASSWORD_LENGTH } from './credentials';
import { SessionCookie } from './session-cookie';
import { siteRoleSchema, type SiteRole } from './site-role';

/** A guest has no other way back to their work. Each day of use starts the year again. */
export const SESSION_SECONDS = 365 * 24 * 60 * 60;

/** better-auth has many more. What the product does not use stays closed. */
const OPEN_ENDPOINTS = new Set(
  ['sign-in/anonymous', 'sign-in/email', 'sign-up/email', 'sign-out'].map(
    (path) => `/api/auth/${path}`,
  ),
);

export interface Viewer {
  readonly id: string;
  readonly name: string;
  readonly email: string;
  readonly isGuest: boolean;
  readonly role: SiteRole;
  /** Where the links that they hand out begin. */
  readonly origin: string;
}

export interface Auth {
  /** Answers a request to /api/auth. */
  handle(request: Request): Promise<Response>;
  /** Given `response`, also renews the session, and puts its new cookie there. */
  identify(request: Headers, response?: Headers): Promise<Viewer | null>;
  readonly checkPassword: PasswordCheck;
  /** In hexadecimal. It takes the server's secret, which is not in the database. */
  sign(text: string): string;
}

export function createAuth(db: Database, settings: Settings, secret: string): Auth {
  const { publicOrigin, database } = settings;
  const sign = (text: string): string => createHmac('sha256', secret).update(text).digest('hex');
  const cookie = new SessionCookie(secret, publicOrigin);
  const auth = betterAuth({
    secret,
    // Used only for links in mail and for redirects, and we send neither.
    baseURL: publicOrigin ?? 'http://specimen.invalid',
    trustedOrigins: (request): string[] => ownOrigins(request?.headers.get('host'), publicOrigin),
    database: prismaAdapter(db, { provider: database.dialect, transaction: true }),
    emailAndPassword: {
      enabled: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    session: { expiresIn: SESSION_SECONDS },
    // Its own limit is three sign-ins in ten seconds for each address.
    rateLimit: { enabled: false },
    hooks: { before: requestChecks(db) },
    telemetry: { enabled: false },
    logger: { level: 'error' },
    advanced: {
      cookiePrefix: cookie.prefix,
      useSecureCookies: cookie.isSecure,
      disableOriginCheck: false,
      ipAddress: { disableIpTracking: true },
    },
    plugins: [
      anonymous({
        disableDeleteAnonymousUser: true,
        onLinkAccount: ({ anonymousUser, newUser }): Promise<void> =>
          adoptGuest(db, anonymousUser.user.id, newUser.user.id),
      }),
    ],
  });

  return {
    async handle(request: Request): Promise<Response> {
      const isOpen = OPEN_ENDPOINTS.has(new URL(request.url).pathname);
      return isOpen ? auth.handler(request) : new Response('Not found', { status: 404 });
    },
    async identify(request: Headers, response?: Headers): Promise<Viewer | null> {
      const { headers, response: session } = await auth.api.getSession({
        headers: request,
        query: { disableRefresh: !response },
        returnHeaders: true,
      });
      if (!session) return null;
      for (const cookie of headers.getSetCookie()) response?.append('set-cookie', cookie);
      const { id, name, email, isAnonymous } = session.user;
      const isGuest = isAnonymous === true;
      const origin = publicOrigin ?? `http://${request.get('host')}`;
      return { id, name, email, isGuest, origin, role: isGuest ? 'learner' : await roleOf(db, id) };
    },
    checkPassword: passwordCheck(db),
    sign,
  };
}

async function roleOf(db: Database, id: string): Promise<SiteRole> {
  const user = await db.user.findUnique({ where: { id }, select: { role: true } });
  return siteRoleSchema.parse(user?.role ?? 'learner');
}
