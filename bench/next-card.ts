/** Fetching the next card from a large collection, beside one a tenth of its size. */
import { Random } from '../content/kit/random';
import { digestOf } from '../server/cards/digest';
import { storeNotes, type NoteToStore } from '../server/cards/store';
import { inTemporaryFolder } from '../oracle/tools';
import { WORKER_FILE } from '../server/installation';
import { learnerOf, type Learner } from '../server/learner';
import { openPools, openServices, type OpenServices } from '../server/open-services';
import { readSettings } from '../server/settings';
import { cardOf, paceOf } from '../server/study/card';
import { DAY_MS } from '../server/study/day';
import { AGAIN, GOOD } from '../server/study/events';
import { record, type Change } from '../server/study/log';
import { changeStudy } from '../server/study/profile';
import { createCaller, type Caller } from '../server/trpc/router';
import { median, summary } from './statistics';

const SIZES = [2_000, 20_000];
const REVIEWS_PER_CARD = 10;
const TAGS = 20;
const CARDS_PER_DAY = 100;
const WARM_UP_ROUNDS = 50;
const ROUNDS = 200;
const TARGET = 2;

const SELECTIONS = {
  'all cards': [],
  'one tag': ['part0'],
  'three tags': ['part0', 'part1', 'part2'],
};

const USER = { id: 'bench', name: '', email: 'bench@example.test', role: 'learner' } as const;

function noteNumbered(number: number): NoteToStore {
  const text = { front: `What is \`id::<u${number}>\`?`, back: `Instance $${number}$` };
  const note = { ...text, kind: 'basic', format: 'markdown' } as const;
  const tags = [`part${number % TAGS}`];
  return { note: { ...note, guid: `n${number}`, tags }, modifiedAt: new Date(), ...digestOf(note) };
}

/** Each batch of cards is rated every ten days, and then left for some weeks. One rating in ten is Again. */
async function studyFor(learner: Learner, size: number): Promise<void> {
  await storeNotes(
    learner,
    Array.from({ length: size }, (_, number) => noteNumbered(number)),
  );
  const random = new Random('reviews');
  for (let round = REVIEWS_PER_CARD; round > 0; round--) {
    for (let first = 0; first < size; first += CARDS_PER_DAY) {
      const then = new Date(
        Date.now() - (10 * round + ((first / CARDS_PER_DAY) % 20) * 3) * DAY_MS,
      );
      await changeStudy({ ...learner, now: () => then }, async (study) => {
        const rows = await study.db.card.findMany({
          where: { source: 'own', position: { gte: first, lt: first + CARDS_PER_DAY } },
        });
        const changes = rows.map(cardOf).map((card): Change => {
          const rating = round > 1 && random.chance(0.1) ? AGAIN : GOOD;
          return { card, event: { kind: 'rate', rating, pace: paceOf(card, study.options) } };
        });
        await record(study, `${round} ${first}`, changes);
      });
    }
  }
}

async function collectionOf(services: OpenServices, size: number): Promise<Caller> {
  await services.db.user.create({ data: USER });
  await studyFor(learnerOf(services, USER.id), size);
  return createCaller({ services, viewer: { ...USER, isGuest: false, origin: '' } });
}

async function race(
  collections: readonly Caller[],
  tags: string[],
): Promise<Record<string, string>> {
  const times = collections.map((): number[] => []);
  const due: number[] = [];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [index, api] of collections.entries()) {
      const start = performance.now();
      const { cards, counts } = await api.study.next({ tags, zone: 'UTC' });
      if (round >= 0) times[index]?.push(performance.now() - start);
      if (cards.length === 0) throw new Error('there was no card to fetch');
      due[index] = counts.due;
    }
  }
  const [small = [], large = []] = times;
  return {
    [`${SIZES[0]} cards, ms`]: summary(small),
    [`${SIZES[1]} cards, ms`]: summary(large),
    'due today': due.join(' and '),
    'times as long': (median(large) / median(small)).toFixed(2),
  };
}

export function measureNextCard(): Promise<void> {
  console.log(
    `\nThe next card, with ${REVIEWS_PER_CARD} reviews of each. The target is ${TARGET} times.`,
  );
  return inTemporaryFolder(async (folder) => {
    const pools = openPools(WORKER_FILE);
    const opened: OpenServices[] = [];
    try {
      const collections: Caller[] = [];
      for (const size of SIZES) {
        const services = await openServices(readSettings(`${folder}/${size}`, {}), pools);
        opened.push(services);
        collections.push(await collectionOf(services, size));
      }
      const rows: Record<string, Record<string, string>> = {};
      for (const [name, tags] of Object.entries(SELECTIONS)) {
        rows[name] = await race(collections, tags);
      }
      console.table(rows);
    } finally {
      for (const services of opened) await services.close();
      await pools.close();
    }
  });
}
