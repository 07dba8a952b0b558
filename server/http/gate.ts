/** What every request passes before it reaches a route. */
import type { IncomingMessage, RequestListener } from 'node:http';
import { isIP } from 'node:net';
import proxyAddress from 'proxy-addr';
import { IMPORT_LIMITS } from '../anki/limits';
import { ROSTER_BYTES } from '../roster/limits';
import type { Settings } from '../settings';

/** Set over whatever the client sent. */
export const CLIENT_ADDRESS_HEADER = 'x-specimen-client-address';
export const MAX_BODY_BYTES = 1024 * 1024;

/** The procedures that take a file, and the size of the largest. The body may be that much longer. */
const UPLOAD_BYTES = new Map([
  ['/api/trpc/transfer.preview', IMPORT_LIMITS.fileBytes],
  ['/api/trpc/transfer.import', IMPORT_LIMITS.fileBytes],
  ['/api/trpc/roster.preview', ROSTER_BYTES],
  ['/api/trpc/roster.import', ROSTER_BYTES],
]);

const SAFE_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);

/** The origins of our own pages: under whichever name and port the visitor reached us. */
export function ownOrigins(host: string | null | undefined, publicOrigin: string | null): string[] {
  return [host && `http://${host}`, publicOrigin].flatMap((origin) => (origin ? [origin] : []));
}

interface Refusal {
  readonly status: number;
  readonly message: string;
}

function refusalOf(request: IncomingMessage, publicOrigin: string | null): Refusal | null {
  const { method = '', url = '', headers } = request;
  if (SAFE_METHODS.has(method)) return null;
  // A browser sends Origin with every such request. Other clients have no cookies to abuse.
  const { origin, host } = headers;
  if (origin !== undefined && !ownOrigins(host, publicOrigin).includes(origin)) {
    return {
      status: 403,
      message: 'This request came from another site. Behind a proxy, set SPECIMEN_URL.',
    };
  }
  if (headers['transfer-encoding'] !== undefined) {
    return { status: 411, message: 'A request must state its length.' };
  }
  const fileBytes = UPLOAD_BYTES.get(url.split('?')[0] ?? '') ?? 0;
  if (Number(headers['content-length']) > MAX_BODY_BYTES + fileBytes) {
    const message = fileBytes
      ? `A file holds at most ${fileBytes / 2 ** 20} MB.`
      : `A request holds at most ${MAX_BODY_BYTES / 1024} KB.`;
    return { status: 413, message };
  }
  return null;
}

/** Reads X-Forwarded-For from its end, for as long as each entry comes from a trusted proxy. */
function clientAddress(trustedProxies: readonly string[]): (request: IncomingMessage) => string {
  const isTrusted = proxyAddress.compile([...trustedProxies]);
  return (request) => proxyAddress.all(request, isTrusted).findLast(isIP) ?? '';
}

export function gate(
  { publicOrigin, trustedProxies }: Pick<Settings, 'publicOrigin' | 'trustedProxies'>,
  route: RequestListener,
): RequestListener {
  const addressOf = clientAddress(trustedProxies);
  return (request, response): void => {
    request.headers[CLIENT_ADDRESS_HEADER] = addressOf(request);
    const refusal = refusalOf(request, publicOrigin);
    if (refusal) {
      response.writeHead(refusal.status, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ message: refusal.message }));
      return;
    }
    route(request, response);
  };
}
