/**
 * Generic calls as arguments of generic calls. What is inferred for each shows in the casts on the
 * innermost values, whose declared type is a bare variable.
 */
import { choices } from '../../dice';
import type { Fuzzer } from './probes';

const preamble = `interface Pet { } interface Loud { }
abstract class Animal implements Comparable<Animal> { }
abstract class Dog extends Animal implements Pet, Loud { }
abstract class Cat extends Animal implements Pet { }
class Box<T> { T value; Box() { } Box(T value) { } }
class Pair<A, B> { A left; B right; Pair(A left, B right) { } }
abstract class Kit {
  boolean c; Box<Dog> dog; Box<Cat> cat; Box<Animal> animal; Box<? extends Pet> pet; Box<? super Dog> sink; Box raw;
  Box<Integer> number; Box<Box<Dog>> boxed;
  abstract <X> X any(); abstract <X> X id(X x); abstract <X> X pick(X x, X y); abstract <X> X one(X... xs);
  abstract <X, Y> X fst(X x, Y y); abstract <X, Y> Y snd(X x, Y y); abstract <X, Y> X lose(Y y);
  abstract <X, Y extends X> X up(Y y); abstract <X, Y extends X> Y down(X x, Y y);
  abstract <X, Y extends X, Z extends X> X join(Y y, Z z); abstract <X extends Pet> X tame(X x);
  abstract <X extends Comparable<? super X>> X max(X x, X y);
  abstract <X> Box<X> wrap(X x); abstract <X> Box<X> empty(); abstract <X, Y extends X> Box<X> lift(Y y);
  abstract <X> Box<? extends X> view(X x); abstract <X> Box<X> put(Box<X> b, X x);
  abstract <X> Box<X> merge(Box<? extends X> a, Box<? extends X> b); abstract <X, B extends Box<X>> B fill(B b, X x);
  abstract <X> X open(Box<X> b); abstract <X> X read(Box<? extends X> b); abstract <X> X write(Box<? super X> b, X x);
  abstract <X, Y> Pair<X, Y> pair(X x, Y y); abstract <X, Y> Pair<Y, X> swap(Pair<X, Y> p);
  abstract <X, Y> X left(Pair<X, Y> p); abstract <X> X either(Pair<? extends X, ? extends X> p);
}`;

const RULES = {
  value:
    choices(`id(‹value›)  pick(‹value›, ‹value›)  one(‹value›, ‹value›)  fst(‹value›, ‹value›)  snd(‹value›, ‹value›)
    lose(‹value›)  up(‹value›)  down(‹value›, ‹value›)  join(‹value›, ‹value›)  tame(‹value›)  max(‹value›, ‹value›)
    open(‹box›)  read(‹box›)  write(‹box›, ‹value›)  left(‹pair›)  either(‹pair›)  (c ? ‹value› : ‹value›)  ‹box›.value
    fst(‹value›, ‹box›)`),
  box: choices(`wrap(‹value›)  wrap(‹value›)  new Box<>(‹value›)  lift(‹value›)  view(‹value›)  put(‹box›, ‹value›)
    merge(‹box›, ‹box›)  fill(‹box›, ‹value›)  id(‹box›)  pick(‹box›, ‹box›)  open(wrap(‹box›))`),
  pair: choices('pair(‹value›, ‹value›)  new Pair<>(‹value›, ‹value›)  swap(‹pair›)  id(‹pair›)'),
};

const LEAVES = {
  value:
    choices(`dog.value  dog.value  dog.value  dog.value  dog.value  cat.value  cat.value  cat.value  animal.value
    pet.value  number.value  1  null  any()`),
  box: choices('dog  dog  cat  animal  pet  sink  raw  boxed.value  empty()  new Box<>()'),
  pair: ['pair(dog.value, cat.value)'],
};

const STATEMENTS =
  choices(`id(‹value›);  Object x = ‹value›;  Animal x = ‹value›;  Pet x = ‹value›;  Dog x = ‹value›;
  var x = ‹value›; id(x).hashCode();  animal.value = ‹value›;  Object x = ‹box›;  Box<Animal> x = ‹box›;
  Box<? extends Pet> x = ‹box›;  Box<? super Dog> x = ‹box›;  Pair<Pet, ?> x = ‹pair›;  String x = "" + ‹value›;`);

export const nestedCalls: Fuzzer = {
  preamble,
  probe(dice) {
    const fill = (rule: string, depth: number): string =>
      rule.replace(/‹(\w+)›/g, (_, sort) =>
        depth > 0 && dice.percent(75)
          ? fill(dice.pick(RULES[sort]), depth - 1)
          : dice.pick(LEAVES[sort]),
      );
    const body = fill(dice.pick(STATEMENTS), 2 + dice.below(2));
    return `abstract class Probe# extends Kit { void f() { ${body} } }`;
  },
};
