/**
 * A *cover* is the page of a paper that has not been started. A whole class opens it together, and it
 * reads the same for nearly all of them, so it is rendered once and sent to each with their own nonce.
 *
 * Nothing is taken on trust. Every request reads its learner's paper afresh, and gets a
 * kept page only if that was rendered from a paper that is equal in every field.
 */
import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { constants, gzipSync } from 'node:zlib';
import { enterSet, LEARNERS } from '../courses/access';
import { learnerOf } from '../learner';
import { ownPaper } from '../papers/sit';
import { viewPaper } from '../papers/view';
import type { Services } from '../services';
import { NONCE_HEADER } from './headers';
import { takesGzip } from './static-files';

const COVER_PATH = /^\/work\/([\w-]{1,64})$/;
const KEPT_COVERS = 100;
/** The first to ask may be slow, or leave. The others wait no longer than this. */
const RECORDING_MS = 3000;

export class Covers {
  /** By the paper as JSON: the page, cut at each nonce, or `null` if it turned out unfit to keep. */
  private readonly kept = new Map<string, Promise<readonly string[] | null>>();

  constructor(private readonly services: Services) {}

  /** The id of the set, if the request is for the whole page of a paper. */
  setIn({ method, url = '', headers }: IncomingMessage): string | undefined {
    return method === 'GET' && headers.rsc === undefined ? COVER_PATH.exec(url)?.[1] : undefined;
  }

  async send(
    setId: string,
    request: IncomingMessage,
    response: ServerResponse,
    render: () => void,
  ): Promise<void> {
    const nonce = request.headers[NONCE_HEADER];
    const paper = await this.unstartedPaper(setId, request);
    if (paper === null || typeof nonce !== 'string') return render();
    // Those who come while it is being rendered wait for that.
    if (this.kept.has(paper)) {
      const page = await this.kept.get(paper);
      return page ? sendPage(request, response, page.join(nonce)) : render();
    }

    delete request.headers['accept-encoding'];
    const recording = record(response).then(async (html) => {
      // A start cannot be undone, so if the paper is still the same, the page holds no question.
      if (isWhole(html) && paper === (await this.unstartedPaper(setId, request))) {
        return html.split(nonce);
      }
      this.kept.delete(paper);
      return null;
    });
    if (this.kept.size >= KEPT_COVERS) this.kept.clear();
    this.kept.set(paper, recording);
    render();
  }

  /** `null` leaves the request to Next, which also words every refusal. */
  private async unstartedPaper(
    setId: string,
    { headers }: IncomingMessage,
  ): Promise<string | null> {
    const { services } = this;
    try {
      const viewer = await services.auth.identify(new Headers({ cookie: headers.cookie ?? '' }));
      if (!viewer || viewer.isGuest) return null;
      const inSet = await enterSet(learnerOf(services, viewer.id), setId, LEARNERS);
      const paper = await ownPaper(inSet);
      return paper?.startedAt ? null : JSON.stringify(await viewPaper(inSet, paper));
    } catch {
      return null;
    }
  }
}

/** A page that fails while it streams still has status 200. Its error is sent with a digest. */
function isWhole(html: string): boolean {
  return html.includes('aria-label="Rules"') && !/data-dgst|\\"digest\\"/.test(html);
}

/** Resolves to the body once all of it has gone out with status 200, and else to nothing. */
async function record(response: ServerResponse): Promise<string> {
  const chunks: Uint8Array[] = [];
  for (const method of ['write', 'end'] as const) {
    const original = response[method].bind(response) as (...args: unknown[]) => never;
    response[method] = (...args: unknown[]): never => {
      const [chunk] = args;
      if (typeof chunk === 'string' || chunk instanceof Uint8Array) chunks.push(Buffer.from(chunk));
      return original(...args);
    };
  }
  const signal = AbortSignal.timeout(RECORDING_MS);
  await once(response, 'finish', { signal }).catch(() => null);
  const isSent = response.writableEnded && response.statusCode === 200;
  return isSent ? Buffer.concat(chunks).toString() : '';
}

function sendPage(request: IncomingMessage, response: ServerResponse, html: string): void {
  const isGzipped = takesGzip(request);
  const body = isGzipped ? gzipSync(html, { level: constants.Z_BEST_SPEED }) : Buffer.from(html);
  response.writeHead(200, {
    'content-type': 'text/html; charset=utf-8',
    'content-length': body.length,
    'cache-control': 'private, no-store',
    ...(isGzipped && { 'content-encoding': 'gzip' }),
  });
  response.end(body);
}
