/** Type variables, each with a type that satisfies its bounds, for `main` to use. */
import type { Family } from '../../kit/java/families';
import type { Random } from '../../kit/random';

export interface Witness {
  readonly type: string;
  readonly value: string;
}

export interface Variable {
  readonly name: string;
  /** Empty if it has none. */
  readonly bound: string;
  readonly witness: Witness;
}

export type Bounding = 'none' | 'single' | 'recursive' | 'several';

export function declarationOf(variables: readonly Variable[]): string {
  const each = variables.map(({ name, bound }) => (bound ? `${name} extends ${bound}` : name));
  return each.length > 0 ? `<${each.join(', ')}>` : '';
}

/** A variable that is bounded in one of these ways, and erases otherwise than `unlike` does. */
export function bounded(
  random: Random,
  family: Family,
  name: string,
  ways: readonly Bounding[],
  unlike?: Variable,
): Variable {
  const [kind, sibling] = [objectOf(family.kinds[0]), objectOf(family.kinds[1])];
  const text = { type: 'String', value: `"${random.pick(family.words)}"` };
  const number = { type: 'Integer', value: String(random.between(2, 9)) };
  const comparable = `Comparable<${name}>`;
  const [base, ability] = [family.base, family.ability[0]];
  const choices: Record<Bounding, (readonly [bound: string, witness: Witness])[]> = {
    none: [
      ['', kind],
      ['', text],
      ['', number],
    ],
    single: [
      [base, kind],
      [base, sibling],
      [ability, kind],
      ['Number', number],
      ['CharSequence', text],
    ],
    recursive: [
      [comparable, text],
      [comparable, number],
      [`Comparable<? super ${name}>`, text],
    ],
    several: [
      [`${base} & ${ability}`, kind],
      [`${base} & ${ability}`, kind],
      [`Number & ${comparable}`, number],
      [`Object & ${comparable}`, text],
      [`CharSequence & ${comparable}`, text],
      [`${comparable} & CharSequence`, text],
    ],
  };
  const [bound, witness] = random.pick(
    ways
      .flatMap((way) => choices[way])
      .filter(([each]) => !unlike || leftmost(each) !== leftmost(unlike.bound)),
  );
  return { name, bound, witness };
}

function objectOf(type: string): Witness {
  return { type, value: `new ${type}()` };
}

function leftmost(bound: string): string {
  return /^\w+/.exec(bound)?.[0] ?? 'Object';
}

export function boundedBy(name: string, other: Variable): Variable {
  return { name, bound: other.name, witness: other.witness };
}

export function boundedByListOf(name: string, { name: element, witness }: Variable): Variable {
  const list = { type: `List<${witness.type}>`, value: `List.of(${witness.value})` };
  return { name, bound: `List<${element}>`, witness: list };
}
