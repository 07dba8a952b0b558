import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../installation';
import { StartupError } from '../startup-error';
import { readPageRoutes, type PageRoute } from './route-names';

const BUILD = join(PACKAGE_ROOT, '.next');

export function builtRoutes(): PageRoute[] {
  if (!existsSync(join(BUILD, 'BUILD_ID'))) {
    throw new StartupError(`the pages are not built: run \`npm run build\` in ${PACKAGE_ROOT}`);
  }
  return readPageRoutes(join(BUILD, 'routes-manifest.json'));
}

export async function loadPages(url: URL, dev: boolean): Promise<RequestListener> {
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  const { default: next } = await import('next');
  const port = Number(url.port || 80);
  const app = next({ dir: PACKAGE_ROOT, dev, webpack: true, hostname: url.hostname, port });
  await app.prepare();
  const handle = app.getRequestHandler();
  return (request, response): void => void handle(request, response);
}
