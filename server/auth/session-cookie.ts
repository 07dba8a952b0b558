/** The cookie in which better-auth keeps a session's token, signed. */
import { createHmac, timingSafeEqual } from 'node:crypto';
import { parseCookies } from 'better-auth/cookies';

export class SessionCookie {
  /** Cookies ignore ports: two installations on one machine must not overwrite each other's. */
  readonly prefix: string;
  readonly isSecure: boolean;
  private readonly name: string;

  constructor(
    private readonly secret: string,
    publicOrigin: string | null,
  ) {
    this.prefix = `specimen-${this.sign('cookie name').toString('hex').slice(0, 8)}`;
    this.isSecure = publicOrigin?.startsWith('https:') ?? false;
    this.name = `${this.isSecure ? '__Secure-' : ''}${this.prefix}.session_token`;
  }

  /** The `Cookie` header of a browser that holds this session. */
  headerFor(token: string): string {
    return `${this.name}=${encodeURIComponent(`${token}.${this.sign(token).toString('base64')}`)}`;
  }

  /** The token in a `Cookie` header, if it bears our signature. */
  tokenIn(header: string): string | null {
    const value = parseCookies(header).get(this.name) ?? '';
    const [token = '', signature = ''] = value.split('.');
    const given = Buffer.from(signature);
    const expected = Buffer.from(this.sign(token).toString('base64'));
    return given.length === expected.length && timingSafeEqual(given, expected) ? token : null;
  }

  private sign(text: string): Buffer {
    return createHmac('sha256', this.secret).update(text).digest();
  }
}
