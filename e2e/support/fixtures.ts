import { test as base, expect } from '@playwright/test';
import { Learner } from './learner';
import { PolicyWatch } from './policy';
import { Server } from './server';

async function withServer(use: (server: Server) => Promise<void>) {
  const server = new Server();
  try {
    await server.start();
    await use(server);
  } finally {
    await server.remove();
  }
}

interface PerTest {
  learner: Learner;
  /** A server that no other test uses, which this one may stop or count the rows of. */
  ownServer: Server;
  /** What the content security policy has blocked, on any page. It must be empty at the end. */
  violations: string[];
}

// Playwright reads a fixture's needs from its first parameter, which must be destructured.
export const test = base.extend<PerTest, { server: Server; policy: PolicyWatch }>({
  policy: [({ browser }, use) => use(new PolicyWatch(browser)), { scope: 'worker', auto: true }],
  violations: [
    async ({ policy }, use) => {
      await use(policy.violations);
      expect(policy.violations.splice(0)).toEqual([]);
    },
    { auto: true },
  ],
  server: [({ browserName: _browser }, use) => withServer(use), { scope: 'worker' }],
  ownServer: ({ browserName: _browser }, use) => withServer(use),
  learner: async ({ page, server }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      if (new URL(request.url()).port !== server.port) faults.push(`fetched ${request.url()}`);
    });
    server.errors = '';
    await use(new Learner(page, server));
    if (server.errors) await test.info().attach('server log', { body: server.errors });
    expect(faults).toEqual([]);
  },
});

export { expect };
