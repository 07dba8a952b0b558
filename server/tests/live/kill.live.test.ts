import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Cohort } from './cohort';
import { DEEDS } from './ledger';
import { prepareTerm } from './term';

const KILLS = 20;

test(`all that was acknowledged is there, once, after each of ${KILLS} kills under load`, async () => {
  const { server, term } = await prepareTerm();
  await server.start();
  const cohort = new Cohort(server, term);

  for (let kill = 1; kill <= KILLS; kill++) {
    // From the first requests of a new server to well into its work, and anywhere within a request.
    await cohort.progress(randomInt(1, 40));
    await sleep(randomInt(20));
    await cohort.holding(async () => {
      await server.kill();
      if (kill % 5 === 0) {
        const starting = server.start().catch(() => 'It was killed before it was ready.');
        await sleep(randomInt(100, 800));
        await Promise.all([server.kill(), starting]);
      }
      await server.start();
      await cohort.audit();
    });
  }

  await cohort.progressInEverything();
  await cohort.dismiss();
  expect(cohort.failures).toEqual([]);
  for (const deed of DEEDS) expect(cohort.ledger.count(deed), deed).toBeGreaterThan(5);
}, 600_000);
