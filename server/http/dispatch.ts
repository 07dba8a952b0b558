/**
 * Decides what answers a request, and when. Plain calls and static files are served here, at a
 * fraction of what they cost through Next. A save begins as soon as it arrives. Everything else
 * waits in a lane, so that no burst or flood comes between a learner and the disk.
 */
import type { RequestListener } from 'node:http';
import { TRPCError } from '@trpc/server';
import type { Services } from '../services';
import { answerCall, plainCallIn, refuseCall } from '../trpc/listener';
import { Lane } from './lane';
import { pathOf } from './route-names';
import type { StaticFile } from './static-files';

const MOST_WAITING_FOR_PLAYGROUND = 32;
const PLAYGROUND_IS_BUSY = new TRPCError({
  code: 'TOO_MANY_REQUESTS',
  message: 'The playground is busy. Try again in a few seconds.',
});

export function dispatch(
  services: Services,
  files: ReadonlyMap<string, StaticFile>,
  pages: RequestListener,
): RequestListener {
  const lanes = {
    files: new Lane(32),
    calls: new Lane(8),
    playground: new Lane(1),
    pages: new Lane(1),
  };

  return (request, response): void => {
    const answer = (work: () => unknown) => (): void => {
      // Whoever asked may have given up by now.
      if (!request.socket.destroyed) Promise.resolve(work()).catch(() => response.destroy());
    };

    const file = request.method === 'GET' && files.get(pathOf(request));
    if (file) return lanes.files.join(answer(() => file.send(request, response)));
    const procedure = plainCallIn(request);
    if (procedure === null) return lanes.pages.join(answer(() => pages(request, response)));

    const call = answer(() => answerCall(services, procedure, request, response));
    if (procedure === 'responses.save') return call();
    if (!procedure.startsWith('playground.')) return lanes.calls.join(call);
    if (lanes.playground.waiting < MOST_WAITING_FOR_PLAYGROUND) return lanes.playground.join(call);
    refuseCall(procedure, response, PLAYGROUND_IS_BUSY);
  };
}
