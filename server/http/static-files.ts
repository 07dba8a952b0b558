/**
 * The pages' scripts, styles and fonts. Next would read and compress each again for every browser.
 * Their names hold a hash of their content, so here each is made ready once.
 */
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { PACKAGE_ROOT } from '../installation';

const TYPES: Record<string, string> = {
  '.js': 'application/javascript; charset=UTF-8',
  '.css': 'text/css; charset=UTF-8',
  '.woff2': 'font/woff2',
};

export function takesGzip({ headers }: IncomingMessage): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(?!\.0*[1-9]))/.test(headers['accept-encoding'] ?? '');
}

interface Content {
  readonly plain: Buffer;
  /** `null` for a font, which is compressed already. */
  readonly gzipped: Buffer | null;
}

export class StaticFile {
  private content: Promise<Content> | undefined;

  constructor(
    private readonly file: string,
    private readonly type: string,
  ) {}

  async send(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { plain, gzipped } = await (this.content ??= this.read());
    const body = (takesGzip(request) && gzipped) || plain;
    response.writeHead(200, {
      'content-type': this.type,
      'content-length': body.length,
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'accept-encoding',
      ...(body === gzipped && { 'content-encoding': 'gzip' }),
    });
    response.end(body);
  }

  private async read(): Promise<Content> {
    try {
      const plain = await readFile(this.file);
      return {
        plain,
        gzipped: this.type.startsWith('font/') ? null : await promisify(gzip)(plain),
      };
    } catch (error) {
      this.content = undefined;
      throw error;
    }
  }
}

/** By the path under which the pages ask for them. Nothing else in a request names a file. */
export function listStaticFiles(build = join(PACKAGE_ROOT, '.next')): Map<string, StaticFile> {
  // Pages ask for the icon with its hash as the query.
  const icon = new StaticFile(join(build, 'server', 'app', 'icon.svg.body'), 'image/svg+xml');
  const files = new Map([['/icon.svg', icon]]);
  const folder = join(build, 'static');
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const type = TYPES[extname(name)];
    const path = `/_next/static/${name.split(sep).map(encodeURIComponent).join('/')}`;
    if (type) files.set(path, new StaticFile(join(folder, name), type));
  }
  return files;
}
