/**
 * Classes with diamonds, instances with contexts, and code that needs them under redundant givens.
 * Each method prints whose it is, so the output shows every dictionary that was passed.
 */
import type { Dice } from '../../dice';

/** A value and its type: a variable's, or a constructor over those of `parts`. */
interface Value {
  readonly text: string;
  readonly type: string;
  readonly parts?: readonly Value[];
}

type Given = readonly [owner: number, variable: string];

const CLASS_COUNT = 5;
const TYPES = [
  { type: 'Dot', variables: [], make: () => 'Dot' },
  { type: 'Box a', variables: ['a'], make: ([x]: string[]) => `(Box ${x})` },
  { type: '[a]', variables: ['a'], make: ([x]: string[]) => `[${x}]` },
  { type: 'a, b', variables: ['a', 'b'], make: ([x, y]: string[]) => `(${x}, ${y})` },
];

const variable = (type: string): Value => ({ text: `${type}1`, type });
const context = (givens: readonly Given[]) =>
  `(${givens.map(([owner, name]) => `K${owner} ${name}`).join(', ')}) =>`;

export function hierarchyProgram(dice: Dice) {
  const classes = [...Array(CLASS_COUNT).keys()];
  const supers = classes.map((owner) =>
    dice.shuffled(classes.filter((other) => other < owner && dice.percent(45))),
  );
  const contexts = new Map<string, Given[]>();

  const implies = (sub: number, owner: number): boolean =>
    sub === owner || supers[sub].some((above) => implies(above, owner));
  const holds = (owner: number, { type, parts }: Value, givens: readonly Given[]): boolean =>
    parts
      ? (contexts
          .get(`${owner} ${type}`)
          ?.every(([needed, name]) => holds(needed, parts[name === 'a' ? 0 : 1], givens)) ?? false)
      : givens.some(([given, name]) => name === type && implies(given, owner));
  const someGivens = (names: string[], most: number) =>
    names.length ? dice.some(0, most, (): Given => [dice.pick(classes), dice.pick(names)]) : [];
  const built = ({ type, make }: (typeof TYPES)[number], parts: Value[]): Value => ({
    type,
    parts,
    text: make(parts.map(({ text }) => text)),
  });

  function value(names: string[], depth: number): Value {
    if (names.length > 0 && (depth === 0 || dice.percent(45))) return variable(dice.pick(names));
    const shape = depth === 0 ? TYPES[0] : dice.pick(TYPES);
    return built(
      shape,
      shape.variables.map(() => value(names, depth - 1)),
    );
  }

  /** Calls of methods, of which one in a few hundred lacks its instance. */
  function calls(owners: number[], givens: readonly Given[], make: () => Value) {
    const wanted = owners.length ? dice.some(2, 4, () => [dice.pick(owners), make()] as const) : [];
    return wanted
      .filter(([owner, one]) => holds(owner, one, givens) || dice.below(300) === 0)
      .map(([owner, { text }]) => ` ++ m${owner} ${text}`)
      .join('');
  }

  function body(names: string[], givens: readonly Given[], depth: number): string {
    const own = calls(classes, givens, () => value(names, 2));
    if (depth === 0 || dice.percent(40)) return `""${own}`;
    const [name, local] = [`t${depth}`, `local${depth}`];
    const added = someGivens([name], 3);
    const inner = body([...names, name], [...givens, ...added], depth - 1);
    const signature = dice.percent(60) ? `${local} :: ${context(added)} ${name} -> String; ` : '';
    const uses = dice
      .some(1, 3, () => value(names, 1))
      .filter((one) => added.every(([owner]) => holds(owner, one, givens)))
      .map(({ text }) => ` ++ ${local} ${text}`);
    return `let { ${signature}${local} ${name}1 = ${inner} } in ""${own}${uses.join('')}`;
  }

  const declarations = classes.flatMap((owner) => {
    const earlier = classes.slice(0, owner);
    const instances = TYPES.map((shape) => {
      const givens = someGivens(shape.variables, 2);
      for (const [needed, name] of supers[owner].flatMap(
        (above) => contexts.get(`${above} ${shape.type}`) ?? [],
      )) {
        if (!holds(needed, variable(name), givens)) givens.push([needed, name]);
      }
      contexts.set(`${owner} ${shape.type}`, dice.shuffled(givens));
      const heading = `instance ${context(contexts.get(`${owner} ${shape.type}`) ?? [])} K${owner} (${shape.type})`;
      if (dice.percent(25)) return heading;
      const self = built(shape, shape.variables.map(variable));
      const onParts = calls(shape.variables.length ? classes : [], givens, () =>
        variable(dice.pick(shape.variables)),
      );
      const onSelf = dice.percent(30) ? calls(earlier, givens, () => self) : '';
      return `${heading} where m${owner} ${self.text} = "${owner}${shape.type[0]}"${onParts}${onSelf}`;
    });
    const onSelf = calls(earlier, [[owner, 'a']], () => variable('a'));
    const heading = `class ${context(supers[owner].map((above) => [above, 'a']))} K${owner} a`;
    return [
      `${heading} where { m${owner} :: a -> String; m${owner} a1 = "d${owner}"${onSelf} }`,
      ...instances,
    ];
  });

  const functions = dice.some(4, 6, (index) => {
    const givens = someGivens(['a', 'b'], 5);
    const signature = dice.percent(85) ? `f${index} :: ${context(givens)} a -> b -> String\n` : '';
    return `${signature}f${index} a1 b1 = ${body(['a', 'b'], givens, 2)}`;
  });
  const uses = functions.map((_, index) => `f${index} ${value([], 1).text} ${value([], 1).text}`);
  return [
    'data Dot = Dot\ndata Box a = Box a',
    ...declarations,
    ...functions,
    `main = mapM_ (putStrLn . take 300) [${uses.join(', ')}]\n`,
  ].join('\n');
}
