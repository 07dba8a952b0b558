/** Classes and interfaces that override one method, or fail to: bridges, clashes, and what runs. */
import { choices, type Dice } from '../../dice';
import type { Fuzzer } from './probes';

interface Declared {
  readonly name: string;
  readonly isInterface: boolean;
  readonly isGeneric: boolean;
}

const BOUNDS = choices(
  'T  T  T extends CharSequence  T extends Comparable<String>  T extends Object & CharSequence',
);
const CONCRETE = choices('String  String  String  String  Object  CharSequence');

/** A family mostly keeps to one shape of method, so that its members do override each other. */
const SHAPES =
  choices(`void f(% x)  % f()  % f(% x)  % f(% x)  % f(int n, % x)  void f(%[] x)  %[] f()
  void f(java.util.List<%> x)  Comparable<%> f()  <U> % f(U x)  <U extends %> void f(U x)  void f(%... x)`);

function method(dice: Dice, owner: Declared, shape: string, isAbstract: boolean) {
  const usual = owner.isGeneric && dice.percent(85) ? 'T' : dice.pick(CONCRETE);
  const signature = shape.replace(/%/g, () => (dice.percent(88) ? usual : dice.pick(CONCRETE)));
  if (isAbstract) return `public abstract ${signature};`;
  const odd = dice.pick(choices('static  private  public static  public final  protected'));
  const modifiers = dice.percent(8) ? odd : owner.isInterface ? 'default' : 'public';
  const result = signature.includes('void') ? '' : 'return null;';
  return `${modifiers} ${signature} { System.out.println("${owner.name} ${signature}"); ${result} }`;
}

function supertype(dice: Dice, parent: Declared, child: Declared) {
  if (!parent.isGeneric || dice.percent(5)) return parent.name;
  return `${parent.name}<${child.isGeneric && dice.percent(70) ? 'T' : 'String'}>`;
}

function argumentsFor(shape: string) {
  if (shape.includes('f()')) return '';
  if (shape.includes('List')) return 'null';
  return shape.includes('int n') ? '1, "s"' : shape.includes('%[] x') ? 'new String[0]' : '"s"';
}

export const hierarchies: Fuzzer = {
  preamble: '',
  probe(dice) {
    const shape = dice.pick(SHAPES);
    const bound = dice.pick(BOUNDS);
    const count = 2 + dice.below(4);
    const declared: Declared[] = [];
    const ancestors = new Map<Declared, Declared[]>();

    const texts = dice.some(count, count, (index) => {
      const isLast = index === count - 1;
      const isInterface = !isLast && dice.percent(50);
      const self = {
        name: `${'ABCDE'[index]}#`,
        isInterface,
        isGeneric: !isLast && dice.percent(65),
      };
      const base = isInterface
        ? []
        : declared.filter((one) => !one.isInterface && dice.percent(85)).slice(-1);
      const interfaces = declared.filter((one) => one.isInterface && dice.percent(60));
      const clause = (word: string, parents: Declared[]) =>
        parents.length > 0
          ? `${word} ${parents.map((one) => supertype(dice, one, self)).join(', ')}`
          : '';
      const methods = dice.some(dice.percent(70) ? 1 : 0, dice.percent(12) ? 2 : 1, (position) => {
        const isAbstract = !isLast && dice.percent(isInterface ? 65 : 25);
        return method(
          dice,
          self,
          position === 0 ? shape : dice.pick([shape, ...SHAPES]),
          isAbstract,
        );
      });
      declared.push(self);
      ancestors.set(self, [self, ...[...base, ...interfaces].flatMap((one) => ancestors.get(one))]);
      return [
        isInterface ? 'interface' : isLast ? 'class' : 'abstract class',
        self.name + (self.isGeneric ? `<${dice.percent(50) ? bound : dice.pick(BOUNDS)}>` : ''),
        clause('extends', base),
        clause(isInterface ? 'extends' : 'implements', interfaces),
        `{ ${methods.join(' ')} }`,
      ].join(' ');
    });

    const last = declared[count - 1];
    const calls = [...new Set(ancestors.get(last))]
      .filter((view) => texts[declared.indexOf(view)].includes(' f(') && dice.percent(80))
      .map(
        (view) =>
          `{ ${supertype(dice, view, last)} v = new ${last.name}(); v.f(${argumentsFor(shape)}); }`,
      );
    return `${texts.join(' ')} class Probe# { static void run() { ${calls.join(' ')} } }`;
  },
};
