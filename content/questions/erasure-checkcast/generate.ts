import { FAMILIES } from '../../kit/java/families';
import type { Random } from '../../kit/random';
import type { Level } from '../../presentation';
import type { Draft } from '../../question-type';
import type { Subject } from './model';
import { locate } from './places';
import { Scene } from './scene';
import { INTRICATE_USES, PLAIN_USES, SUBTLE_USES, variable } from './uses';

/** How many uses of each sort a program has, besides one variable. */
const USES: Readonly<Record<Level, readonly [plain: number, subtle: number, intricate: number]>> = {
  1: [3, 0, 0],
  2: [1, 3, 0],
  3: [0, 2, 2],
};

export function generate(random: Random, level: Level): Draft<Subject, null> | null {
  const scene = new Scene(random, random.pick(FAMILIES), level);
  const [plain, subtle, intricate] = USES[level];
  const uses = random.shuffle([
    variable,
    ...random.sample(PLAIN_USES, plain),
    ...random.sample(SUBTLE_USES, subtle),
    ...random.sample(INTRICATE_USES, intricate),
  ]);
  const located = locate(scene.program(uses.flatMap((use) => use(scene))));
  if (!located) return null;
  const { source, places } = located;
  return { source, subject: { places }, plan: null, targets: ['cast-to-own-type'] };
}
