import type { ClientConfig } from 'pg';

export const DIALECTS = ['sqlite', 'postgresql'] as const;
export type Dialect = (typeof DIALECTS)[number];

export type DatabaseLocation =
  | { readonly dialect: 'sqlite'; readonly file: string }
  | { readonly dialect: 'postgresql'; readonly url: string };

/** Names the database for a message, without its password. */
export function describeLocation(location: DatabaseLocation): string {
  if (location.dialect === 'sqlite') return location.file;
  const { protocol, host, pathname } = new URL(location.url);
  return `${protocol}//${host}${pathname}`;
}

/** How long to wait for a connection, or for another process's lock on the file. */
export const CONNECT_TIMEOUT_MS = 10_000;
export const TRANSACTION_OPTIONS = { maxWait: CONNECT_TIMEOUT_MS, timeout: CONNECT_TIMEOUT_MS };

/** What PostgreSQL lists our connections under, unless the URL gives an `application_name`. */
export const APPLICATION_NAME = 'specimen';

export function postgresConfig(url: string): ClientConfig {
  return {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    application_name: APPLICATION_NAME,
    // A machine that loses power closes no connection, and a query would wait on it for ever.
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
  };
}
