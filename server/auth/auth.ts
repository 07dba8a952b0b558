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
import { hashBeforeSignUp, passwordHashing } from './hashing';
import { SessionCookie } from './session-cookie';
import { findSession } from './sessions';
import type { SiteRole } from './site-role';

/** A guest has no other way back to their work. Each day of use starts the year again. */
export const SESSION_SECONDS = 365 * 24 * 60 * 60;
const RENEWAL_SECONDS = 24 * 60 * 60;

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
      password: passwordHashing,
    },
    session: { expiresIn: SESSION_SECONDS, updateAge: RENEWAL_SECONDS },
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
      hashBeforeSignUp,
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
      if (!isOpen) return new Response('Not found', { status: 404 });
      const response = await auth.handler(request);
      if (!(await isFailure(response))) return response;
      const message = 'The server cannot use its database just now. Try again soon.';
      return Response.json({ message }, { status: 500 });
    },
    async identify(request: Headers, response?: Headers): Promise<Viewer | null> {
      // Every request comes this way, and better-auth's own lookup costs more than a save.
      const token = cookie.tokenIn(request.get('cookie') ?? '');
      const session = token && (await findSession(db, token));
      if (!session) return null;
      const secondsLeft = (Number(session.expiresAt) - Date.now()) / 1000;
      if (secondsLeft <= 0) return null;
      if (response && secondsLeft <= SESSION_SECONDS - RENEWAL_SECONDS) {
        // On a full disk this fails, and the session still has most of its year.
        const renewal = await auth.api
          .getSession({ headers: request, returnHeaders: true })
          .catch(() => null);
        for (const line of renewal?.headers.getSetCookie() ?? []) {
          response.append('set-cookie', line);
        }
      }
      const { id, name, email, isAnonymous: isGuest } = session;
      const role = isGuest ? 'learner' : session.role;
      const origin = publicOrigin ?? `http://${request.get('host')}`;
      return { id, name, email, isGuest, role, origin };
    },
    checkPassword: passwordCheck(db),
    sign,
  };
}

/** better-auth reports a database that fails as an empty 500, or as if the visitor were at fault. */
async function isFailure(response: Response): Promise<boolean> {
  if (response.ok) return false;
  return response.status === 500 || (await response.clone().text()).includes('"FAILED_TO_');
}
