/** Instances whose names clash, among declarations in any order that depend on each other. */
import type { Dice } from '../../dice';

const CLASSES = ['C', 'CA', 'CAB', 'EqA'];
const TYPES = ['ABB', 'BB', 'B', 'AB', 'B0'];
const HEADS = [...TYPES, 'Box Bool', 'Box B', 'Box AB', 'Box ()', '[B]', '[Char]', 'Alias'];

export function clashProgram(dice: Dice) {
  const types = TYPES.map((name) => {
    const field = dice.percent(30) ? dice.pick(TYPES) : '';
    return dice.percent(50)
      ? `data ${name} = ${name} ${field} deriving Eq`
      : `data ${name} = ${name} ${field}\ninstance Eq ${name} where _ == _ = True`;
  });
  const classes = CLASSES.map((name) => {
    const mentioned = dice.percent(30) ? dice.pick(TYPES) : '()';
    return `class ${name} a where m${name} :: a -> ${mentioned}`;
  });
  const pairs = CLASSES.flatMap((name) =>
    HEADS.filter(() => dice.percent(50)).map((head) => [name, head]),
  );
  const instances = pairs.map(([name, head]) => {
    const mention = dice.percent(15)
      ? ` where m${name} _ = const undefined ${dice.pick(TYPES)}`
      : '';
    return `instance ${name} (${head})${mention}`;
  });
  return [
    '{-# LANGUAGE FlexibleInstances #-}\nmodule Clashes where',
    ...dice.shuffled([
      'data Box a = Box a',
      'type Alias = Box BB',
      ...types,
      ...classes,
      ...instances,
    ]),
    ...pairs.map(([name, head], index) => `use${index} x = m${name} (x :: ${head})`),
    ...TYPES.map((name) => `same${name} x = x == (x :: ${name})`),
    '',
  ].join('\n');
}
