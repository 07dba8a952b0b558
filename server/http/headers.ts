/** The headers of every response, and those that the server adds to a request for its routes. */
import { randomUUID } from 'node:crypto';
import type { RequestListener } from 'node:http';

// Each of these is set over whatever the client sent.
export const NONCE_HEADER = 'x-specimen-nonce';
export const REQUEST_ID_HEADER = 'x-request-id';

const POLICY_HEADER = 'content-security-policy';

const ALWAYS = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': 'camera=(), geolocation=(), microphone=()',
  // The address of a page may be a one-time link.
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

const UNDER_TLS = { 'strict-transport-security': `max-age=${365 * 24 * 60 * 60}` };

/** Next's development server evaluates its modules, and puts styles in without a nonce. */
function policyFor(nonce: string, dev: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${dev ? " 'unsafe-eval'" : ''}`,
    `style-src 'self' ${dev ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    // KaTeX, Shiki and the charts place and colour things with `style` attributes.
    "style-src-attr 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export function withSecurityHeaders(
  { publicOrigin, dev }: { readonly publicOrigin: string | null; readonly dev: boolean },
  route: RequestListener,
): RequestListener {
  const fixed = Object.entries({ ...ALWAYS, ...(publicOrigin?.startsWith('https:') && UNDER_TLS) });
  return (request, response): void => {
    const nonce = randomUUID();
    const policy = policyFor(nonce, dev);
    for (const [name, value] of fixed) response.setHeader(name, value);
    response.setHeader(POLICY_HEADER, policy);
    // Next looks for the nonce of its own scripts in the request.
    request.headers[POLICY_HEADER] = policy;
    request.headers[NONCE_HEADER] = nonce;
    route(request, response);
  };
}
