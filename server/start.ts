import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { join } from 'node:path';
import { gate } from './http/gate';
import { listen, stopListening } from './http/listen';
import { PACKAGE_ROOT, WORKER_FILE } from './installation';
import { openServices } from './open-services';
import { provideServices } from './services';
import { readSettings } from './settings';
import { StartupError } from './startup-error';

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly data: string;
  /** Compile the pages on demand, and again as they change. */
  readonly dev?: boolean;
}

export interface RunningServer {
  readonly url: URL;
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, data, dev = false } = options;
  const settings = readSettings(data, process.env);
  if (!dev && !existsSync(join(PACKAGE_ROOT, '.next', 'BUILD_ID'))) {
    throw new StartupError(`the pages are not built: run \`npm run build\` in ${PACKAGE_ROOT}`);
  }

  // The port comes first, so that a second start by mistake fails before it migrates the
  // database under the first. Early requests wait for the rest.
  const server = createServer();
  const url = await listen(server, host, port);
  const opening = openServices(settings, WORKER_FILE);
  const pages = opening.then((services) => {
    provideServices(services);
    return loadPages(url, dev);
  });
  server.on(
    'request',
    gate(settings.publicOrigin, (request, response) => {
      pages.then((route) => route(request, response)).catch(() => response.destroy());
    }),
  );

  try {
    await pages;
  } catch (error) {
    await stopListening(server);
    throw error;
  }
  return {
    url,
    async stop(): Promise<void> {
      await stopListening(server);
      await (await opening).close();
    },
  };
}

async function loadPages(url: URL, dev: boolean): Promise<RequestListener> {
  Object.assign(process.env, {
    NODE_ENV: dev ? 'development' : 'production',
    NEXT_TELEMETRY_DISABLED: '1',
  });
  const { default: next } = await import('next');
  const port = Number(url.port || 80);
  const app = next({ dir: PACKAGE_ROOT, dev, webpack: true, hostname: url.hostname, port });
  await app.prepare();
  const handle = app.getRequestHandler();
  return (request, response): void => void handle(request, response);
}
