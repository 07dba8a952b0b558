/** All of a learner's data as one JSON file, written only as fast as their browser reads it. */
import { Readable } from 'node:stream';
import { learnerOf, type Learner } from '../learner';
import type { Services } from '../services';
import { dateOfDay } from '../study/day';
import { openStudy, type Study } from '../study/profile';
import { FORMAT, headSchema, ITEM_SCHEMAS, type ListName } from './format';
import { LISTS } from './lists';

const CHUNK_CHARACTERS = 64 * 1024;

export async function handleDownload(services: Services, request: Request): Promise<Response> {
  const viewer = await services.auth.identify(request.headers);
  if (!viewer) return new Response('You are signed out. Sign in to go on.', { status: 401 });
  const learner = learnerOf(services, viewer.id);
  const study = await openStudy(learner);
  const chunks = Readable.from(joined(writeFile(learner, study)), { objectMode: false });
  return new Response(Readable.toWeb(chunks) as ReadableStream<Uint8Array>, {
    headers: {
      'content-type': 'application/json',
      'content-disposition': `attachment; filename="specimen-${dateOfDay(study.today)}.json"`,
      'cache-control': 'no-store',
    },
  });
}

/** Each item has a line to itself. */
async function* writeFile(learner: Learner, study: Study): AsyncIterable<string> {
  const head = { ...FORMAT, ...headSchema.parse(await readHead(study)) };
  const members = Object.entries(head).map(([name, is]) => `"${name}": ${JSON.stringify(is)}`);
  yield `{\n${members.join(',\n')}`;
  for (const name of Object.keys(LISTS) as ListName[]) {
    yield `,\n"${name}": [`;
    let separator = '\n';
    for await (const item of LISTS[name].read(learner)) {
      yield separator + JSON.stringify(ITEM_SCHEMAS[name].parse(item));
      separator = ',\n';
    }
    yield '\n]';
  }
  yield '\n}\n';
}

async function readHead({ db, userId, now, zone, options }: Study): Promise<object> {
  const user = await db.user.findUniqueOrThrow({ where: { id: userId } });
  const { isAnonymous: isGuest, role, createdAt } = user;
  // A guest's name and address are made up, to fill the columns.
  const { name, email } = isGuest ? { name: null, email: null } : user;
  return { exportedAt: now, profile: { name, email, isGuest, role, createdAt, zone }, options };
}

async function* joined(pieces: AsyncIterable<string>): AsyncIterable<string> {
  let chunk = '';
  for await (const piece of pieces) {
    if (chunk.length >= CHUNK_CHARACTERS) {
      yield chunk;
      chunk = '';
    }
    chunk += piece;
  }
  yield chunk;
}
