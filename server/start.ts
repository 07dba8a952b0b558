import { createServer, type RequestListener } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { offerAdministratorResets } from './admin/passwords';
import { offerSetup } from './admin/roles';
import { startChores } from './chores';
import { dispatch } from './http/dispatch';
import { gate } from './http/gate';
import { withSecurityHeaders } from './http/headers';
import { Health, HEALTH_PATH } from './http/health';
import { listen, stopListening } from './http/listen';
import { builtRoutes, loadPages } from './http/pages';
import { withRequestLog } from './http/request-log';
import { routeNamer } from './http/route-names';
import { listStaticFiles } from './http/static-files';
import { Traffic } from './http/traffic';
import { WORKER_FILE } from './installation';
import { log } from './log';
import { collectGarbageSooner } from './memory';
import { openPools, openServices } from './open-services';
import { provideServices, type Services } from './services';
import { readSettings } from './settings';
import { appRouter } from './trpc/router';

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly data: string;
  /** Compile the pages on demand, and again as they change. */
  readonly dev?: boolean;
  /** Issue a password-reset link for each administrator. */
  readonly resetAdmin?: boolean;
  /** Accept a secret other than the one that the database was last served with. */
  readonly newSecret?: boolean;
}

export interface RunningServer {
  readonly url: URL;
  /** Lines with the one-time links for whoever started it. */
  readonly notices: readonly string[];
  /** Resolves once the requests in flight are answered, and the chores and workers have stopped. */
  stop(): Promise<void>;
}

/** How long a server that is stopping waits for its requests, and then for all else. */
const GRACE_MS = 10_000;

/** Longer than a proxy keeps an idle connection, or it might send a request as we close one. */
const KEEP_ALIVE_MS = 125_000;

const PROCEDURE_PATHS = Object.keys(appRouter._def.procedures).map((name) => `/api/trpc/${name}`);

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, data, dev = false, resetAdmin = false } = options;
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production' });
  const settings = readSettings(data, process.env);
  const { publicOrigin } = settings;
  const nameOf = routeNamer([HEALTH_PATH, ...PROCEDURE_PATHS], dev ? [] : builtRoutes());

  // The port comes first, so that a second start by mistake fails before it migrates the
  // database under the first. Early requests wait for the rest.
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const url = await listen(server, host, port);
  const pools = openPools(WORKER_FILE);
  const opening = openServices(settings, pools, options.newSecret);
  const routing = opening.then((services) => routes(services, url, dev));
  const traffic = new Traffic(server);
  const health = new Health();
  const answer = health.before((request, response) => {
    routing.then((route) => route(request, response)).catch(() => response.destroy());
  });
  const guarded = withSecurityHeaders({ publicOrigin, dev }, gate(settings, answer));
  server.on('request', withRequestLog(nameOf, guarded));

  let notices: string[];
  try {
    await routing;
    notices = await operatorLinks(await opening, publicOrigin ?? url.origin, resetAdmin);
  } catch (error) {
    await Promise.all([stopListening(server), pools.close()]);
    throw error;
  }
  const services = await opening;
  const stopChores = startChores(services);
  health.started(services.db);
  log.info({ url: url.origin, database: settings.database.dialect }, 'Started');

  async function stop(): Promise<void> {
    log.info('Stopping');
    health.stopping();
    const choresStopped = stopChores();
    const cutOff = await traffic.drain(settings.drainSeconds * 1000, GRACE_MS);
    if (cutOff > 0) log.warn({ requests: cutOff }, 'Cut off requests that took too long');
    const closed = choresStopped.then(() => pools.close()).then(() => services.close());
    // A database that has gone silent must not keep the process alive.
    await Promise.race([closed, sleep(GRACE_MS, undefined, { ref: false })]);
    log.info('Stopped');
  }
  return { url, notices, stop };
}

async function routes(services: Services, url: URL, dev: boolean): Promise<RequestListener> {
  provideServices(services);
  collectGarbageSooner();
  const pages = await loadPages(url, dev);
  // In development the routers come through Next, which reloads them.
  return dev ? pages : dispatch(services, listStaticFiles(), pages);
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
