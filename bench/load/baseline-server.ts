/**
 * The product's own server with one more procedure, `bare`: no session, no checks and one write. It
 * is an entry point of the benchmark alone, so no other server has it.
 */
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { startServer } from '../../server/start';
import { publicProcedure } from '../../server/trpc/procedures';
import { appRouter } from '../../server/trpc/router';

const bare = publicProcedure
  .input(z.object({ id: z.string(), title: z.string() }))
  .mutation(({ ctx, input: { id, title } }) =>
    ctx.services.db.course.updateMany({ where: { id }, data: { title } }),
  );
Object.assign(appRouter._def.procedures, { bare });

const { values } = parseArgs({ strict: false, options: { data: { type: 'string' } } });
const { url } = await startServer({
  host: '127.0.0.1',
  port: 0,
  data: z.string().parse(values.data),
});
console.log(`The baseline is running at ${url.origin}`);
