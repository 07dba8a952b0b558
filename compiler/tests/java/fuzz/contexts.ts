/**
 * Generic values, nested at random, in every kind of context. In a rule, `‹Dog›` is an expression
 * that is usually a `Dog`, `%` is the type in hand, and `@` is another type, chosen once.
 */
import { choices, type Dice } from '../../dice';
import type { Fuzzer } from './probes';

const VARIABLES =
  'T, A extends Animal, M extends Animal & Pet, P extends Pet & Loud, N extends Integer';
const PARAMETERS =
  'T t, A a, M m, P p, N n, Object o, Dog dog, Integer boxed, int i, boolean c, String s';

const preamble = `import java.util.*;
interface Pet { String name(); }
interface Loud { int VOLUME = 11; void shout(); }
class Animal { static int count; int legs; int age() { return 0; } static void feed() { } }
abstract class Dog extends Animal implements Pet, Loud { }
abstract class Puppy extends Dog { }
abstract class Cat extends Animal implements Loud, Pet { }
abstract class Robot implements Pet, Loud { }
class Box<T> {
  T value; T[] items; Box() { } Box(T value) { }
  T get() { return value; } void set(T next) { } T[] all() { return items; } void setAll(T... next) { }
  <U extends T> U narrow(U u) { return u; } <U> Box<U> with(U u) { return null; }
}
class DogBox extends Box<Dog> { }
class Pen<T extends Animal> { T value; T get() { return value; } void set(T next) { } }
class Duo<T extends Pet & Loud> { T value; T get() { return value; } void set(T next) { } }
class Num<T extends Number & Comparable<T>> { T value; T get() { return value; } }
abstract class Kit {
  Box raw; Pen rawPen; Pen<?> anyPen; Pen<? super Dog> superPen; Pen<? extends Pet> petPen; Duo<?> anyDuo;
  Pen<Dog> pen; Duo<Dog> duo; Num<Integer> num; Num<?> anyNum; DogBox dogBox; Box<?> anyBox;
  abstract <X> X any(); abstract <X> X id(X x); abstract <X> X pick(X x, X y); abstract <X> X one(X... xs);
  abstract <X> Box<X> box(); abstract <X> Box<? extends X> source(); abstract <X> Box<? super X> sink();
  abstract <X> List<X> list(); abstract <X> X open(Box<X> b); abstract <X> X read(Box<? extends X> b);
  abstract <X> void write(Box<? super X> b, X x); abstract <X, Y extends X> X widen(Y y);
  abstract <X extends Animal> X animal(X x); abstract <X extends Pet & Loud> X both(X x);
  abstract <X extends Loud> X loud(X x); abstract <X extends Comparable<? super X>> X max(X x, X y);
  abstract void object(Object o); abstract void objects(Object... o); abstract void pet(Pet p);
  abstract void wide(long n); abstract void real(double... n);
}`;

/** For each type: its subtypes, or what converts to it, and the expressions that only it has. */
const TYPES: Record<string, { below?: string; rules?: string }> = {
  Object: {
    below: 'Animal  Pet  String  Integer  int  T  Box<Dog>  String[]  Number',
    rules:
      'o  raw.get()  raw.value  anyBox.get()  this.<@>sink().get()  pick(‹@›, ‹›)  (c ? ‹@› : ‹›)',
  },
  Animal: {
    below: 'Dog  Cat  A  M',
    rules:
      'rawPen.get()  anyPen.get()  superPen.value  petPen.get()  animal(‹%›)  pick(‹Dog›, ‹Cat›)',
  },
  Pet: { below: 'Dog  Robot  M  P', rules: 'petPen.get()  anyDuo.get()  pick(‹Cat›, ‹Robot›)' },
  Loud: {
    below: 'Cat  Robot  P',
    rules: 'anyDuo.value  loud(‹%›)  both(‹Dog›)  pick(‹Robot›, ‹Dog›)',
  },
  Dog: {
    below: 'Puppy',
    rules:
      'dog  pen.get()  pen.value  duo.get()  dogBox.get()  dogBox.value  animal(‹%›)  loud(‹%›)',
  },
  Puppy: {},
  Cat: {},
  Robot: { rules: 'both(‹%›)' },
  T: { rules: 't' },
  A: { rules: 'a  animal(‹%›)  new Pen<A>().get()' },
  M: { rules: 'm  animal(‹%›)  new Pen<M>().value' },
  P: { rules: 'p  loud(‹%›)  both(‹%›)  new Duo<P>().get()' },
  N: { rules: 'n' },
  String: {
    rules: `s  "text"  (‹%› + ‹›)  (‹› + ‹%›)  ‹Pet›.name()  ‹›.toString()  max(‹%›, ‹%›)
      (‹Box<%>›.value += ‹›)  (s += ‹›)  (‹Box<%>›.items[0] += ‹›)  String.valueOf(‹›)`,
  },
  CharSequence: { below: 'String', rules: 'pick(‹String›, new StringBuilder())' },
  Number: { below: 'Integer  Double  Long', rules: 'anyNum.get()  pick(‹Integer›, ‹Double›)' },
  'Comparable<?>': { below: 'String  Integer', rules: 'anyNum.value  pick(‹Integer›, ‹String›)' },
  Integer: {
    below: 'int  N',
    rules: `boxed  num.get()  num.value++  max(‹%›, ‹%›)  ‹Box<%>›.value++  --‹Box<%>›.value  boxed--
      (‹Box<%>›.value += ‹int›)  ‹Box<%>›.items[‹int›]++  (‹Box<%>›.all()[i++] *= ‹int›)  (boxed -= ‹int›)`,
  },
  Long: { below: 'long', rules: '‹Box<%>›.value++  (‹Box<%>›.value <<= ‹int›)' },
  Double: { below: 'double', rules: '(‹Box<%>›.value /= ‹int›)' },
  Character: { below: 'char', rules: '++‹Box<%>›.value  ‹Box<%>›.value--' },
  Byte: { rules: '((byte) 1)  ‹Box<%>›.value++' },
  Boolean: { below: 'boolean', rules: '(‹Box<%>›.value |= ‹boolean›)' },
  'String[]': {
    rules: '‹Box<String>›.items  ‹Box<String>›.all()  ‹%›.clone()  new String[] {‹String›}',
  },
  'int[]': { rules: 'new int[‹int›]  new int[] {‹int›}' },
  'Box<Dog>': { rules: 'dogBox  raw' },
  'Box<? extends Animal>': { below: 'Box<Dog>  Box<A>' },
  RuntimeException: {},
  int: {
    below: 'Integer  Integer  Character  Byte  N',
    rules: `i  1  (‹%› + ‹%›)  (-‹%›)  (~‹%›)  (‹%› << ‹long›)  ‹Animal›.legs  ‹Animal›.age()  ‹Animal›.count
      ‹Loud›.VOLUME  ‹›.hashCode()  ‹Number›.intValue()  ‹CharSequence›.length()  ‹String[]›.length
      ‹int[]›[‹%›]  (i += ‹double›)  ‹Animal›.legs++  ‹Integer›.compareTo(‹Integer›)`,
  },
  long: { below: 'Long  int', rules: '2L  (‹%› * ‹%›)  Math.max(‹%›, ‹%›)' },
  double: { below: 'Double  long', rules: '0.5  (‹%› / ‹%›)  ‹Number›.doubleValue()' },
  char: { below: 'Character', rules: "'x'" },
  boolean: {
    below: 'Boolean  Boolean',
    rules: `c  c  true  false  (!‹%›)  (‹%› && ‹%›)  (‹%› || ‹%›)  (‹%› ^ ‹%›)  (‹%› == ‹%›)  (‹int› < ‹double›)
      (‹int› == ‹int›)  (‹@› != ‹@›)  (‹› == null)  (‹Object› instanceof Dog)  ‹›.equals(‹›)
      (‹Animal› instanceof Pet pet && pet == ‹Pet›)`,
  },
};

const ANY_TYPE = choices(`(‹%›)  (‹boolean› ? ‹%› : ‹%›)  (c ? ‹%› : ‹%›)  ((%) ‹%›)  ((%) ‹Object›)
  (switch (‹int›) { case 0 -> ‹%›; default -> ‹%›; })
  (switch (‹String›) { case "a": yield ‹%›; default: throw ‹RuntimeException›; })`);

const REFERENCES =
  choices(`‹Box<%>›.get()  ‹Box<%>›.get()  ‹Box<%>›.value  ‹Box<%>›.value  this.<%>any()
  this.<%>box().get()  this.<%>box().value  this.<%>source().get()  this.<%>source().value
  ‹Box<%>›.items[0]  ‹Box<%>›.all()[‹int›]  this.<%>source().all()[0]  this.<%>list().get(0)
  id(‹%›)  this.<%>id(‹%›)  pick(‹%›, ‹%›)  one(‹%›, ‹%›)  one(‹Box<%>›.all())  open(‹Box<%>›)  read(‹Box<%>›)
  open(this.<%>source())  widen(‹%›)  any()  ‹Box<%>›.narrow(‹%›)  (‹Box<%>›.value = ‹%›)
  (‹Box<%>›.items[0] = ‹%›)  (c ? null : ‹%›)`);

const BOXES = choices(`this.<%>box()  this.<%>box()  new Box<%>()  new Box<%>(‹%›)  new Box<>(‹%›)
  anyBox.with(‹%›)  id(this.<%>box())  this.<Box<%>>box().get()  ((Box<%>) o)`);

const STATEMENTS =
  choices(`% x = ‹%›;  % x = ‹%›;  Object x = ‹%›;  var x = ‹%›; % y = x;  % x; x = ‹%›;
  return ‹%›;  return ‹%›;  object(‹%›);  objects(‹%›);  objects(‹%›, ‹›);  pet(‹Pet›);  wide(‹long›);
  real(‹double›, ‹int›);  id(‹%›);  pick(‹%›, ‹›);  one(‹%›, ‹›);  this.<%>box().set(‹%›);
  this.<%>sink().set(‹%›);  this.<%>box().setAll(‹%›);  this.<%>box().value = ‹%›;  raw.set(‹%›);
  this.<%>sink().value = ‹%›;  write(‹Box<%>›, ‹%›);  write(this.<%>sink(), ‹%›);  write(raw, ‹%›);
  pen.set(‹Dog›);  pen.value = ‹Dog›;  superPen.set(‹Dog›);  rawPen.set(‹Animal›);  duo.set(‹Dog›);
  duo.value = ‹Dog›;  ‹Loud›.shout();  ‹Animal›.feed();  ‹Animal›.legs = ‹int›;  ‹Animal›.count += ‹int›;
  ‹%›.getClass();  System.out.println(‹%›);  Object[] x = {‹%›, ‹›};  ‹String[]›[‹int›] = ‹String›;
  for (% x : this.<%>list()) { }  for (@ x : this.<%>list()) { }  for (var x : List.of(‹%›, ‹›)) object(x);
  for (% x : ‹Box<%>›.all()) { }  for (Object x : ‹Box<%>›.items) { }  for (long x : ‹int[]›) { }
  for (double x : ‹Box<List<Integer>>›.get()) { }  for (% x : this.<List<? extends %>>any()) { }
  if (‹boolean›) object(‹%›);  while (‹Boolean›) object(‹%›);  throw ‹RuntimeException›;
  switch (‹int›) { case 1: }  switch (‹String›) { case "a": object(‹%›); }  Object x = (@) ‹%›;
  ‹Box<Integer>›.value++;  ‹Box<Long>›.value += ‹int›;  ‹Box<Integer>›.items[i]--;  ‹Box<Object>›.value += ‹String›;
  Box<? extends %> x = new Box<>(‹%›);  Box<? super %> x = anyBox.with(‹%›);  Box<%> x = new Box<>(‹%›);`);

const NAMES = Object.keys(TYPES);
const isPrimitive = (type: string) => /^[a-z]+$/.test(type);
const REFERENCE_NAMES = NAMES.filter((type) => !isPrimitive(type));

function fill(dice: Dice, rule: string, type: string, depth: number) {
  return rule
    .replaceAll('%', type)
    .replaceAll('@', dice.pick(REFERENCE_NAMES))
    .replace(/‹(.*?)›/g, (_, wanted) =>
      expression(dice, wanted && !dice.percent(2) ? wanted : dice.pick(NAMES), depth - 1),
    );
}

function expression(dice: Dice, type: string, depth: number): string {
  const content = /^Box<([^?].*)>$/.exec(type)?.[1];
  const { below, rules } = TYPES[type] ?? {};
  if (below && dice.percent(35)) return expression(dice, dice.pick(choices(below)), depth);

  const own = rules ? choices(rules) : [];
  const general = isPrimitive(type) ? own : (content && BOXES) || REFERENCES;
  const pool = dice.pick([own, own, general, general, general, ANY_TYPE]);
  const fitting = (all: string[]) => all.filter((rule) => depth > 0 || !rule.includes('‹'));
  const rule = dice.pick(fitting(pool).length > 0 ? fitting(pool) : fitting(general));
  return fill(dice, rule, content && BOXES.includes(rule) ? content : type, depth);
}

export const contexts: Fuzzer = {
  preamble,
  probe(dice) {
    const rule = dice.pick(STATEMENTS);
    const type = dice.pick(/[<]%|super %|extends %|%›\./.test(rule) ? REFERENCE_NAMES : NAMES);
    const body = fill(dice, rule, type, 2 + dice.below(2));
    const method = `${rule.startsWith('return') ? type : 'void'} f(${PARAMETERS}) { ${body} }`;
    return `abstract class Probe#<${VARIABLES}> extends Kit { ${method} }`;
  },
};
