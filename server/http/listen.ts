import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { StartupError } from '../startup-error';

const ANY_ADDRESS = new Set(['0.0.0.0', '::']);
const GRACE_MS = 5000;
/** A whole class may connect in one moment. Past this, a connection is retried only after a second. */
const BACKLOG = 4096;

/** Resolves to an address that a browser on this machine can open. */
export async function listen(server: Server, host: string, port: number): Promise<URL> {
  try {
    await once(server.listen({ port, host, backlog: BACKLOG }), 'listening');
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'EADDRINUSE') {
      throw new StartupError(`port ${port} on ${host} is in use: choose another with --port`);
    }
    throw new StartupError(`cannot listen on ${host}, port ${port}`, error);
  }
  const name = ANY_ADDRESS.has(host) ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
  return new URL(`http://${name}:${(server.address() as AddressInfo).port}`);
}

/** Lets the requests in flight finish, for a few seconds. */
export async function stopListening(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  // A connection that was busy would otherwise be kept alive after its response.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}
