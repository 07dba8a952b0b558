import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { join } from 'node:path';
import { offerAdministratorResets } from './admin/passwords';
import { offerSetup } from './admin/roles';
import { startChores } from './chores';
import { gate } from './http/gate';
import { listen, stopListening } from './http/listen';
import { PACKAGE_ROOT, WORKER_FILE } from './installation';
import { openServices } from './open-services';
import { provideServices, type Services } from './services';
import { readSettings } from './settings';
import { StartupError } from './startup-error';

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly data: string;
  /** Compile the pages on demand, and again as they change. */
  readonly dev?: boolean;
  /** Issue a password-reset link for each administrator. */
  readonly resetAdmin?: boolean;
}

export interface RunningServer {
  readonly url: URL;
  /** Lines with the one-time links for whoever started it. */
  readonly notices: readonly string[];
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, data, dev = false, resetAdmin = false } = options;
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

  let notices: string[];
  try {
    await pages;
    notices = await operatorLinks(await opening, settings.publicOrigin ?? url.origin, resetAdmin);
  } catch (error) {
    await stopListening(server);
    throw error;
  }
  const services = await opening;
  const stopChores = startChores(services);
  return {
    url,
    notices,
    async stop(): Promise<void> {
      await stopListening(server);
      await stopChores();
      await services.close();
    },
  };
}

async function operatorLinks(
  { db, now }: Services,
  origin: string,
  resetAdmin: boolean,
): Promise<string[]> {
  const setup = await offerSetup(db, now());
  if (setup) return [`To teach with it, create the administrator: ${origin}${setup}`];
  const resets = resetAdmin ? await offerAdministratorResets(db, now()) : [];
  return resets.map(({ email, path }) => `To set a new password for ${email}: ${origin}${path}`);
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
