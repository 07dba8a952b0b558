import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, test } from 'vitest';
import { CLIENT_ADDRESS_HEADER, gate } from '../http/gate';
import { withSecurityHeaders } from '../http/headers';
import { listen, stopListening } from '../http/listen';
import { Traffic } from '../http/traffic';
import { readSettings } from '../settings';
import { afterwards } from './support/scratch';

async function serving(listener: RequestListener) {
  const server = createServer(listener);
  const url = await listen(server, '127.0.0.1', 0);
  afterwards(() => server.listening && stopListening(server));
  return { server, url };
}

test.each([
  [undefined, '192.0.2.1', '127.0.0.1'],
  ['192.0.2.9', '192.0.2.1', '127.0.0.1'],
  ['127.0.0.1', '192.0.2.1', '192.0.2.1'],
  ['loopback', '192.0.2.66, 192.0.2.1', '192.0.2.1'],
  ['loopback, 10.0.0.0/8', '192.0.2.66, 2001:db8::1, 10.1.1.1', '2001:db8::1'],
  ['loopback', 'no address', '127.0.0.1'],
])('trusting %s, a request forwarded for %s comes from %s', async (trusted, forwarded, client) => {
  const settings = readSettings('data', { SPECIMEN_TRUSTED_PROXIES: trusted });
  const { url } = await serving(
    gate(settings, ({ headers }, response) => response.end(headers[CLIENT_ADDRESS_HEADER])),
  );
  const response = await fetch(url, { headers: { 'x-forwarded-for': forwarded } });
  expect(await response.text()).toBe(client);
});

test.each([
  ['https://quiz.example', 'max-age=31536000'],
  ['http://quiz.example', null],
  [null, null],
])('under %s, Strict-Transport-Security is %s', async (publicOrigin, expected) => {
  const { url } = await serving(
    withSecurityHeaders({ publicOrigin, dev: false }, (_, response) => response.end()),
  );
  expect((await fetch(url)).headers.get('strict-transport-security')).toBe(expected);
});

describe('a server that drains', () => {
  test('cuts off a request that outlasts the grace', async () => {
    const { server, url } = await serving(() => undefined);
    const traffic = new Traffic(server);
    const outcome = fetch(url).catch(() => 'cut off');
    await once(server, 'request');
    expect(await traffic.drain(0, 10)).toBe(1);
    expect(await outcome).toBe('cut off');
  });

  test('does not wait for a client that sent two requests at once and left', async () => {
    const { server, url } = await serving(() => undefined);
    const traffic = new Traffic(server);
    const client = connect(Number(url.port), url.hostname);
    client.write('GET / HTTP/1.1\r\nhost: here\r\n\r\n'.repeat(2));
    await once(server, 'request');
    const drained = traffic.drain(0, 600_000);
    client.destroy();
    expect(await drained).toBe(0);
  });

  test('answers a request that came while it waited for another', async () => {
    const { server, url } = await serving(() => undefined);
    const traffic = new Traffic(server);
    const answers = [fetch(url)];
    const [, first] = await once(server, 'request');
    const drained = traffic.drain(0, 600_000);
    answers.push(fetch(url));
    const [, second] = await once(server, 'request');

    first.end('first');
    await expect.poll(() => server.listening, { timeout: 60_000 }).toBe(false);
    second.end('second');
    expect(await drained).toBe(0);
    const texts = answers.map(async (answer) => (await answer).text());
    expect(await Promise.all(texts)).toEqual(['first', 'second']);
  });
});
