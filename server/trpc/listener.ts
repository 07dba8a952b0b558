/**
 * Answers a plain call, one procedure with JSON in and out, straight from Node's request. tRPC's
 * adapters wrap each in web streams, which on Node 20 cost more than a save does. An upload, or
 * anything else out of the ordinary, is left to `handler.ts`.
 */
import type { IncomingMessage, ServerResponse } from 'node:http';
import {
  callTRPCProcedure,
  getTRPCErrorFromUnknown,
  getTRPCErrorShape,
  TRPCError,
} from '@trpc/server';
import { REQUEST_ID_HEADER } from '../http/headers';
import type { Services } from '../services';
import { logFailure, TRPC_PATH } from './handler';
import { appRouter } from './router';

/** The name of the procedure, if the request is a plain call of one. */
export function plainCallIn({ method, url = '', headers }: IncomingMessage): string | null {
  if (method !== 'POST' || headers['content-type'] !== 'application/json') return null;
  const name = url.startsWith(`${TRPC_PATH}/`) ? url.slice(TRPC_PATH.length + 1) : '';
  return Object.hasOwn(appRouter._def.procedures, name) ? name : null;
}

export async function answerCall(
  services: Services,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { cookie = '', host = '' } = request.headers;
  let input: Promise<unknown> | undefined;
  try {
    const renewal = new Headers();
    const viewer = await services.auth.identify(new Headers({ cookie, host }), renewal);
    for (const line of renewal.getSetCookie()) response.appendHeader('set-cookie', line);
    const data: unknown = await callTRPCProcedure({
      router: appRouter,
      path,
      type: 'mutation',
      allowMethodOverride: true,
      ctx: { services, viewer },
      getRawInput: () => (input ??= inputOf(request)),
      signal: undefined,
      batchIndex: 0,
    });
    send(response, 200, { result: { data } });
  } catch (cause) {
    const error = getTRPCErrorFromUnknown(cause);
    logFailure(error, path, request.headers[REQUEST_ID_HEADER]?.toString());
    refuseCall(path, response, error);
  }
}

export function refuseCall(path: string, response: ServerResponse, error: TRPCError): void {
  const { _config: config } = appRouter._def;
  const call = { path, type: 'unknown', input: undefined, ctx: undefined } as const;
  const shape = getTRPCErrorShape({ config, error, ...call });
  send(response, shape.data.httpStatus, { error: shape });
}

/** The gate has bounded its length. */
async function inputOf(request: IncomingMessage): Promise<unknown> {
  try {
    const chunks: Buffer[] = [];
    for await (const chunk of request) chunks.push(chunk as Buffer);
    const text = Buffer.concat(chunks).toString();
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    throw new TRPCError({ code: 'BAD_REQUEST', message: 'The request is not whole JSON.' });
  }
}

function send(response: ServerResponse, status: number, body: object): void {
  const json = JSON.stringify(body);
  response.writeHead(status, {
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(json),
    'cache-control': 'no-store',
  });
  response.end(json);
}
