/**
 * Decides what answers a request, and when. Plain calls and static files are served here, at a
 * fraction of what they cost through Next. A save begins as soon as it arrives. Everything else
 * waits in a lane, so that no burst or flood comes between a learner and the disk.
 */
import type { RequestListener } from 'node:http';
import { TRPCError } from '@trpc/server';
import { PLAYGROUND_IS_BUSY } from '../playground/limits';
import type { Services } from '../services';
import { answerCall, plainCallIn, refuseCall } from '../trpc/listener';
import { Covers } from './covers';
import { Lane, noteUrgentArrival } from './lane';
import { pathOf } from './route-names';
import type { StaticFile } from './static-files';

const LONG_PATIENCE_MS = 250;
const MOST_WAITING_FOR_PLAYGROUND = 32;
const BUSY = new TRPCError({ code: 'TOO_MANY_REQUESTS', message: PLAYGROUND_IS_BUSY });

export function dispatch(
  services: Services,
  files: ReadonlyMap<string, StaticFile>,
  pages: RequestListener,
): RequestListener {
  const covers = new Covers(services);
  const lanes = {
    files: new Lane(32),
    calls: new Lane(4),
    // Nobody is waiting for one.
    polls: new Lane(1, LONG_PATIENCE_MS),
    // Each grades a whole paper.
    handIns: new Lane(1, LONG_PATIENCE_MS),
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
    const render = (): void => lanes.pages.join(answer(() => pages(request, response)));
    const setId = covers.setIn(request);
    if (setId) return lanes.calls.join(answer(() => covers.send(setId, request, response, render)));
    const procedure = plainCallIn(request);
    if (procedure === null) return render();

    const call = answer(() => answerCall(services, procedure, request, response));
    if (procedure === 'responses.save') {
      noteUrgentArrival();
      return call();
    }
    if (procedure === 'papers.clock') return lanes.polls.join(call);
    if (procedure === 'papers.handIn') return lanes.handIns.join(call);
    if (!procedure.startsWith('playground.')) return lanes.calls.join(call);
    if (lanes.playground.waiting < MOST_WAITING_FOR_PLAYGROUND) return lanes.playground.join(call);
    refuseCall(procedure, response, BUSY);
  };
}
