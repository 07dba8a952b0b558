/** The download of an Anki package: `GET /api/cards/export?tag=a&tag=b`. */
import { getTRPCErrorFromUnknown, TRPCError } from '@trpc/server';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import type { ExportedNote } from '../anki/write';
import { noteOf } from '../cards/store';
import { CLIENT_ADDRESS_HEADER } from '../http/gate';
import { learnerOf, type Learner } from '../learner';
import type { Services } from '../services';
import { publicMessage } from '../trpc/procedures';
import { ownNotes } from './own-notes';
import { isChosen, libraryNotes } from './selection';

export async function handleExport(services: Services, request: Request): Promise<Response> {
  const tags = new URL(request.url).searchParams.getAll('tag').map((tag) => tag.toLowerCase());
  try {
    const bytes = await exportPackage(services, request.headers, tags);
    return new Response(Buffer.from(bytes), {
      headers: {
        'content-type': 'application/octet-stream',
        'content-disposition': `attachment; filename="${fileNameFor(tags)}"`,
        'cache-control': 'no-store',
      },
    });
  } catch (cause) {
    const error = getTRPCErrorFromUnknown(cause);
    if (error.code === 'INTERNAL_SERVER_ERROR') throw cause;
    return new Response(publicMessage(error), { status: getHTTPStatusCodeFromError(error) });
  }
}

async function exportPackage(
  services: Services,
  headers: Headers,
  tags: readonly string[],
): Promise<Uint8Array> {
  const now = services.now();
  const viewer = await services.auth.identify(headers);
  const own = viewer ? await chosenOwnNotes(learnerOf(services, viewer.id), tags) : [];
  const notes = [...libraryNotes(services.library, tags, now), ...own];
  if (notes.length === 0) {
    throw new TRPCError({ code: 'NOT_FOUND', message: 'No flashcard has any of these tags.' });
  }
  const asker = viewer?.id ?? `visitor at ${headers.get(CLIENT_ADDRESS_HEADER)}`;
  return services.compute.run(asker, 'writePackage', { notes, now });
}

/** In the order of their cards. */
async function chosenOwnNotes(learner: Learner, tags: readonly string[]): Promise<ExportedNote[]> {
  const chosen: (ExportedNote & { id: string })[] = [];
  for await (const row of ownNotes(learner)) {
    const note = noteOf(row);
    if (isChosen('own', note, tags)) chosen.push({ id: row.id, note, modifiedAt: row.modifiedAt });
  }
  if (chosen.length === 0) return [];
  const cards = await learner.db.card.findMany({
    where: { userId: learner.userId, source: 'own', retired: false },
    select: { noteId: true, position: true },
  });
  const positions = new Map(cards.map(({ noteId, position }) => [noteId, position]));
  return chosen.sort((a, b) => (positions.get(a.id) ?? 0) - (positions.get(b.id) ?? 0));
}

function fileNameFor(tags: readonly string[]): string {
  const words = ['specimen', ...tags.flatMap((tag) => tag.match(/[a-z\d]+/g) ?? [])];
  return `${words.join('-').slice(0, 80)}.apkg`;
}
