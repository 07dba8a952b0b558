/** `GET /api/sets/ID/export?format=F&forms=K`, with an optional `seed` and `paper`. */
import { getTRPCErrorFromUnknown, TRPCError } from '@trpc/server';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import { z } from 'zod';
import { MAX_SEED } from '@/content/limits';
import { levelSchema } from '@/content/presentation';
import { secretSeed } from '../attempts/variants';
import { accepted } from '../compute/refusal';
import { enterSet, INSTRUCTORS, type InSet } from '../courses/access';
import { learnerOf } from '../learner';
import type { Services } from '../services';
import { idSchema, wholeNumber } from '../trpc/inputs';
import { publicMessage } from '../trpc/procedures';
import { drawSet, TooFewPrograms, type OrderedItem } from './draw';
import { excessOf, formatSchema, MOST_VARIANTS, paperSchema, type Format } from './formats';
import type { Writing } from './write';
import { zip } from './zip';

const FILES: Record<Format, { suffix: string; type: string }> = {
  pdf: { suffix: '-pdf.zip', type: 'application/zip' },
  moodle: { suffix: '-moodle.xml', type: 'application/xml' },
  qti: { suffix: '-qti.zip', type: 'application/zip' },
  json: { suffix: '.json', type: 'application/json' },
};

const digits = z.string().transform((text) => (/^\d+$/.test(text) ? Number(text) : NaN));

const querySchema = z.object({
  format: formatSchema,
  forms: digits.prefault('').pipe(wholeNumber('The number of forms', 1, MOST_VARIANTS.page)),
  seed: digits.pipe(wholeNumber('The seed', 0, MAX_SEED)).default(secretSeed),
  paper: paperSchema.default('a4'),
});
type Query = z.infer<typeof querySchema>;

/** The users who have an export under way. */
const exporting = new Set<string>();

export async function handleSetExport(
  services: Services,
  request: Request,
  setId: string,
): Promise<Response> {
  const viewer = await services.auth.identify(request.headers);
  if (!viewer) return new Response('You are signed out. Sign in to go on.', { status: 401 });
  try {
    const learner = learnerOf(services, viewer.id);
    const inSet = await enterSet(learner, checked(idSchema, setId), INSTRUCTORS);
    const query = checked(querySchema, Object.fromEntries(new URL(request.url).searchParams));
    const bytes = await oneAtATime(viewer.id, () => exportSet(inSet, query, request.signal));
    const { suffix, type } = FILES[query.format];
    const name = `${stemOf(inSet.set.title)}-seed-${query.seed}${suffix}`;
    return new Response(Buffer.from(bytes), {
      headers: {
        'content-type': type,
        'content-disposition': `attachment; filename="${name}"`,
        'cache-control': 'no-store',
      },
    });
  } catch (cause) {
    const error = getTRPCErrorFromUnknown(cause);
    if (error.code === 'INTERNAL_SERVER_ERROR') throw cause;
    return new Response(publicMessage(error), { status: getHTTPStatusCodeFromError(error) });
  }
}

function refuse(message: string): never {
  throw new TRPCError({ code: 'BAD_REQUEST', message });
}

function checked<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  return result.success ? result.data : refuse(result.error.issues[0]?.message ?? '');
}

async function oneAtATime<Result>(userId: string, work: () => Promise<Result>): Promise<Result> {
  if (exporting.has(userId)) {
    throw new TRPCError({
      code: 'TOO_MANY_REQUESTS',
      message: 'You have another export under way. Try again when it has finished.',
    });
  }
  exporting.add(userId);
  return work().finally(() => exporting.delete(userId));
}

async function exportSet(inSet: InSet, query: Query, signal: AbortSignal): Promise<Uint8Array> {
  const { compute } = inSet;
  const { format, forms, seed, paper } = query;
  const { title } = inSet.set;
  const items = await itemsOf(inSet);
  if (items.length === 0) refuse('The set has no questions to export.');
  const excess = excessOf(items.length, forms, MOST_VARIANTS.page);
  if (excess) refuse(`${excess} Ask for fewer forms, or use the command “specimen set”.`);
  const unprintable =
    format === 'pdf' && (await compute.runInBackground('unprintableTitle', title));
  if (unprintable) refuse(unprintable);

  const set = await drawSet(
    { title, seed, forms, items },
    {
      withheld: await hashesServed(inSet),
      draw(draws) {
        if (signal.aborted) throw new TRPCError({ code: 'CLIENT_CLOSED_REQUEST' });
        return compute.runInBackground('drawVariants', draws);
      },
    },
  ).catch((error: unknown) => {
    if (error instanceof TooFewPrograms) refuse(error.message);
    throw error;
  });

  const write = (file: Writing['file']): Promise<Uint8Array> =>
    compute.runInBackground('writeExport', { set, file, paper }).then(accepted);
  const file = await write(format);
  if (format !== 'pdf') return file;
  const key = await write('key');
  return zip({ [`${stemOf(title)}.pdf`]: file, [`${stemOf(title)}-key.pdf`]: key }, 'stored');
}

async function itemsOf({ db, set }: InSet): Promise<OrderedItem[]> {
  const rows = await db.item.findMany({
    where: { setId: set.id, dropped: false },
    include: { sample: { select: { body: true } } },
    orderBy: { position: 'asc' },
  });
  return rows.map(({ type, level, points, pinned, sample }) => ({
    type,
    level: levelSchema.nullable().parse(level),
    points,
    ...(pinned && { pinned: sample }),
  }));
}

/** Of the programs on the students' papers. A fingerprint is the set's id, a space and the hash. */
async function hashesServed({ db, set }: InSet): Promise<Set<string>> {
  const rows = await db.response.findMany({
    where: { paper: { setId: set.id } },
    select: { fingerprint: true },
  });
  return new Set(rows.flatMap(({ fingerprint }) => fingerprint?.split(' ')[1] ?? []));
}

function stemOf(title: string): string {
  const words = title
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, 60) ?? 'problem-set';
}
