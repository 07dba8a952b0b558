import { randomUUID } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { log } from '../log';
import { CLIENT_ADDRESS_HEADER } from './gate';
import { REQUEST_ID_HEADER } from './headers';
import { HEALTH_PATH } from './health';
import { ASSETS, pathOf } from './route-names';

const ROUTINE = new Set([ASSETS, HEALTH_PATH]);

/** What nginx records when the client left before the response was complete. */
const CLIENT_LEFT = 499;

function levelOf(route: string, status: number): 'debug' | 'info' | 'warn' {
  if (status >= 500) return 'warn';
  return ROUTINE.has(route) ? 'debug' : 'info';
}

/** Nothing that the client wrote is logged: the route's name stands for the path and the query. */
export function withRequestLog(
  nameOf: (path: string) => string,
  listener: RequestListener,
): RequestListener {
  return (request, response): void => {
    const began = performance.now();
    const requestId = randomUUID();
    const route = nameOf(pathOf(request));
    request.headers[REQUEST_ID_HEADER] = requestId;
    response.setHeader(REQUEST_ID_HEADER, requestId);
    response.once('close', () => {
      const status = response.writableEnded ? response.statusCode : CLIENT_LEFT;
      const ms = Math.round((performance.now() - began) * 10) / 10;
      const { method, headers } = request;
      const client = headers[CLIENT_ADDRESS_HEADER];
      log[levelOf(route, status)]({ requestId, client, method, route, status, ms }, 'Request');
    });
    listener(request, response);
  };
}
