/** Random types: which are well formed, assignable and castable, and what is inferred from them. */
import { choices } from '../../dice';
import type { Fuzzer } from './probes';

const preamble = `interface Pet { }
class Animal implements Comparable<Animal> { public int compareTo(Animal other) { return 0; } }
class Dog extends Animal implements Pet { }
final class Cat extends Animal { }
interface Source<T> { T get(); }
class Box<T> implements Source<T> { public T get() { return null; } }
class Pen<T extends Animal> extends Box<T> { }
final class Kennel extends Pen<Dog> { }
class Nest<T> extends Box<Box<T>> { }
class Pair<A, B> extends Box<B> { }
class Below<A, B extends A> extends Pair<A, B> { }
class Kit { <X> X any() { return null; } <X> X id(X x) { return x; } }`;

const typesOver = (leaves: string) => ({
  leaf: choices(leaves),
  argument:
    choices(`‹leaf›  ‹leaf›  ‹leaf›  ?  ? extends ‹leaf›  ? extends ‹leaf›  ? super ‹leaf›  ‹leaf›[]
    Box<‹argument›>  ? extends Box<‹argument›>  ? super Box<‹argument›>`),
  generic:
    choices(`Box<‹argument›>  Box<‹argument›>  Box<‹argument›>  Source<‹argument›>  Source<‹argument›>
    Pen<‹argument›>  Nest<‹argument›>  Pair<‹argument›, ‹argument›>  Below<‹argument›, ‹argument›>  Comparable<‹argument›>`),
  type: choices(
    '‹generic›  ‹generic›  ‹generic›  ‹generic›  ‹leaf›  ‹leaf›  ‹type›[]  Box  Kennel',
  ),
});

const CLOSED = typesOver('Object  Animal  Animal  Dog  Dog  Cat  Pet  T  A  D');
const OPEN = typesOver('X  X  X  Y  Y  Dog');
const VARIABLES = '<T, A extends Animal, D extends A>';

const RELATIONS =
  choices(`% y = x;  % y = x;  Object y = (%) x;  Object y = (%) x;  Object y = (%) id(x);
  boolean y = x instanceof %;  boolean y = x == (%) null;  % y = id(x);  % y = c ? id(x) : any();
  id(c ? id(x) : this.<%>any()).hashCode();`);

export const relations: Fuzzer = {
  preamble,
  probe(dice) {
    const [from, to] = dice.some(2, 2, () => dice.expand('‹type›', CLOSED, 3));
    const body = dice.pick(RELATIONS).replace('%', to);
    return `class Probe#${VARIABLES} extends Kit { void f(boolean c, ${from} x) { ${body} } }`;
  },
};

const SIGNATURES =
  choices(`<X, Y>  <X, Y>  <X, Y extends X>  <X extends Animal, Y>  <X extends Y, Y extends Pet>
  <X extends Comparable<? super X>, Y>  <X extends Comparable<X>, Y extends X>  <X, Y extends Source<X>>
  <X, Y extends Box<? extends X>>  <X extends Animal & Pet, Y extends Animal>`);
const USES =
  choices(`@;  @;  @.hashCode();  var y = @; id(y).hashCode();  id(@);  Object y = @;  % y = @;  % y = @;
  % y = id(@);  this.<%>id(@);  % y = c ? @ : null;`);

export const inference: Fuzzer = {
  preamble,
  probe(dice) {
    /** Mostly a type that could be what `open` stands for. */
    const instanceOf = (open: string) => {
      const leaf = () => dice.pick(choices('Dog  Dog  Dog  Dog  Animal  Cat  A  Box<Dog>  Kennel'));
      const exact = open.replace(/\b[XY]\b/g, leaf);
      return dice.pick([
        exact,
        exact.replace(/\? (extends|super) /g, ''),
        exact.replace(/\? (extends|super) /g, '').replace(/Source|Box/, dice.pick(['Box', 'Pen'])),
        dice.percent(50)
          ? exact.replace(/<(?=\w)/, '<? extends ')
          : dice.expand('‹type›', CLOSED, 2),
      ]);
    };
    const open = () => dice.expand(dice.pick(['X', 'Y', '‹type›', 'Box<‹argument›>']), OPEN, 2);
    const [result, parameters] = [open(), dice.some(0, 3, open)];
    const values = parameters.map((parameter) =>
      dice
        .pick(
          choices(
            'this.<%>any()  this.<%>any()  id(this.<%>any())  ((%) null)  this.<Box<? extends %>>any().get()',
          ),
        )
        .replace('%', instanceOf(parameter)),
    );
    if (values.length > 0 && dice.percent(15)) {
      values[0] = dice.pick(choices('null  any()  new Box<>()  new Pen<>()'));
    }
    const use = dice
      .pick(USES)
      .replace('%', instanceOf(result))
      .replace('@', `m(${values.join(', ')})`);
    const declared = parameters.map((type, index) => `${type} p${index}`).join(', ');
    const method = `abstract ${dice.pick(SIGNATURES)} ${result} m(${declared});`;
    return `abstract class Probe#${VARIABLES} extends Kit { ${method} void f(boolean c) { ${use} } }`;
  },
};
