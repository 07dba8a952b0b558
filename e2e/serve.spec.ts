import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from './support/fixtures';
import { ENV, spawnServe } from './support/server';

async function failure(...args: string[]) {
  const child = spawnServe(...args);
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  return { status, stderr };
}

test('a start that cannot work says why in one line', async ({ server }) => {
  expect(await failure('--port', server.port, '--data', server.data)).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^error: port \d+ on 127\.0\.0\.1 is in use.*\n$/),
  });
  expect(await failure('--port', '0', '--data', join(server.data, 'secret', 'below'))).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^error: cannot write to the data folder .*\n$/),
  });
  expect(await failure('--port', 'eighty')).toEqual({
    status: 2,
    stderr: expect.stringContaining('A port is a number from 0 to 65535.'),
  });
});

test('stopping npm stops the server that it started', async ({ server }) => {
  // Without its `prestart`, which might rebuild the pages under the other tests.
  const npm = spawn(
    'npm',
    ['start', '--ignore-scripts', '--', '--port', '0', '--data', server.data],
    { env: ENV },
  );
  let output = '';
  npm.stdout.on('data', (chunk) => (output += chunk));
  await expect.poll(() => output).toContain('running at');
  npm.kill();
  // The pipes close only when every process that shares them has gone.
  await once(npm, 'close');
  await expect(fetch(/running at (\S+)/.exec(output)?.[1] ?? '')).rejects.toThrow('fetch failed');
});

test('a page that fails says so, and recovers', async ({ learner, page, server }) => {
  await learner.practise();
  const setBody = (expression: string) =>
    server.execute(
      `UPDATE Variant SET body = ${expression} WHERE id = (SELECT variantId FROM Attempt WHERE id = ?)`,
      learner.attemptId,
    );
  setBody(`'!' || body`);
  const broken = await page.context().newPage();
  await broken.goto(page.url());
  await expect(broken.getByRole('heading')).toHaveText('This page could not be loaded');
  setBody('substr(body, 2)');
  await broken.getByRole('button', { name: 'Try again' }).click();
  await expect(broken.getByRole('button', { name: 'Submit' })).toBeEnabled();

  // Without the sessions, the layout fails too.
  server.execute('ALTER TABLE Session RENAME TO Lost');
  await broken.reload().finally(() => server.execute('ALTER TABLE Lost RENAME TO Session'));
  await expect(broken.getByRole('heading')).toHaveText('This page could not be loaded');
  await broken.getByRole('button', { name: 'Try again' }).click();
  await expect(broken.getByRole('button', { name: 'Submit' })).toBeEnabled();
});
