/**
 * A cycle through a trait: one generic function calls a method, and the impls call it back. An impl
 * for a wrapper can take a layer off as well as put one on, so a cycle that wraps may still end, and
 * only following the instances tells. The calls are drawn at random, and the compiler decides.
 */
import { mainPrinting } from '../../kit/calls';
import { at, times } from '../../kit/lists';
import type { Random } from '../../kit/random';
import { block, program, type Lines } from '../../kit/source';
import type { Theme } from '../../kit/themes';
import { countdown } from './countdown';
import type { Recursion } from './model';

export function dispatch(random: Random, theme: Theme, grows: boolean): Recursion {
  const { counter } = theme;
  const [driver = '', method = ''] = random.subsequence(theme.stages, 2);
  const value = at(theme.parameters, 0);
  const trait = capitalised(method);
  const core = capitalised(random.pick(theme.words));
  const wrappers = random.sample(theme.wrappers, 2);
  const wrap = (text: string): string => `${random.pick(wrappers)}(${text})`;
  const callBack = (argument: string): string => `${driver}(${argument}, ${counter})`;

  const signature = (name: string): string => `fn ${method}(self, ${name}: u32) -> u32`;
  const impl = (header: string, result: string): Lines =>
    block(header, block(signature(result.includes(counter) ? counter : `_${counter}`), [result]));

  const driverWraps = random.chance(0.3);
  const straightIn = `self.0.${method}(${counter})`;
  const rewrapping = callBack(wrap(grows || random.chance(0.5) ? 'self' : 'self.0'));
  // When the driver wraps, the first impl is the one that it always calls.
  const results = driverWraps
    ? [straightIn, random.pick([rewrapping, callBack('self'), callBack('self.0')])]
    : random.shuffle([
        rewrapping,
        random.pick([callBack('self.0'), callBack('self.0'), straightIn]),
      ]);
  const receiver = driverWraps ? `${at(wrappers, 0)}(${value})` : value;
  const layers = times(random.between(2, 3), () => random.pick(wrappers));
  const seed = layers.reduce((inner, wrapper) => `${wrapper}(${inner})`, core);

  const source = program([
    [`struct ${core};`, ...wrappers.map((wrapper) => `struct ${wrapper}<T>(T);`)],
    block(`trait ${trait}`, [`${signature(counter)};`]),
    impl(`impl ${trait} for ${core}`, random.chance(0.25) ? callBack(wrap('self')) : '1'),
    ...wrappers.map((wrapper, index) =>
      impl(`impl<T: ${trait}> ${trait} for ${wrapper}<T>`, at(results, index)),
    ),
    block(
      `fn ${driver}<T: ${trait}>(${value}: T, ${counter}: u32) -> u32`,
      countdown(random, counter, [], `1 + ${receiver}.${method}(${counter} - 1)`),
    ),
    mainPrinting(theme, [`${driver}(${seed}, ${random.between(2, 6)})`]),
  ]);
  return { source, functions: [driver], unreached: null };
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
