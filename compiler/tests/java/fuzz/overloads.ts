/** Which overload is chosen, if any is. Each returns its own type, so the cast tells them apart. */
import { choices } from '../../dice';
import type { Fuzzer } from './probes';

const FAMILIES = [
  {
    parameters:
      'byte  short  char  int  long  float  double  Integer  Long  Character  Number  Object  T  N',
    values: `1  'c'  2L  1.5f  (byte) 1  (short) 1  Integer.valueOf(1)  Character.valueOf('c')  id(1)
      (c ? 1 : 'c')  (c ? 1 : null)  (c ? 1 : 2.0)  (c ? id(1) : 2)  any()  null`,
  },
  {
    parameters:
      'Object  String  CharSequence  Comparable<String>  Comparable<?>  Comparable  T  C  Object[]  T[]  int[]',
    values: `"s"  null  1  new StringBuilder()  new String[0]  new int[0]  (Object) "s"  id("s")  any()
      (c ? "s" : 1)  (c ? "s" : null)  switch (1) { case 0 -> "s"; default -> null; }`,
  },
  {
    parameters: `Object  T  List  List<?>  List<T>  List<String>  List<N>  List<? extends Number>  ArrayList<T>
      Collection<? super Integer>  Collection<T>  Iterable<? extends T>  Collection<Object>  List<List<T>>`,
    values: `new ArrayList<>()  new ArrayList<String>()  new ArrayList<Integer>()  new ArrayList()  List.of(1)
      List.of()  List.of(1, 2.0)  List.of(List.of("s"))  (List<?>) null  (List<? extends Integer>) null  null  any()`,
  },
].map(({ parameters, values }) => ({ parameters: choices(parameters), values: choices(values) }));

const VARIABLES = { T: 'T', N: 'N extends Number', C: 'C extends Comparable<C>' };

export const overloads: Fuzzer = {
  preamble: `import java.util.*;
class R0 { } class R1 { } class R2 { } class R3 { }
abstract class Kit { boolean c; abstract <X> X id(X x); abstract <X> X any(); }`,
  probe(dice) {
    const families = dice.some(1, dice.percent(40) ? 2 : 1, () => dice.pick(FAMILIES));
    const methods = dice.some(2, 4, (index) => {
      const types = families.map(({ parameters }) => dice.pick(parameters));
      if (dice.percent(25)) types.push(`${dice.percent(75) ? types.pop() : types.at(-1)}...`);
      const variables = Object.entries(VARIABLES)
        .filter(([name]) => new RegExp(`\\b${name}\\b`).test(types.join()))
        .map(([, declaration]) => declaration);
      const generic = variables.length > 0 ? `<${variables.join(', ')}>` : '';
      return `abstract ${generic} R${index} f(${types.map((type, at) => `${type} p${at}`).join(', ')});`;
    });
    const values = families.map((family) => dice.pick(family.values));
    if (dice.percent(8)) values.pop();
    else if (dice.percent(9)) values.push(dice.pick(families.at(-1).values));
    const inherited = methods.splice(0, dice.below(2));
    return [
      `abstract class Base# extends Kit { ${inherited.join(' ')} }`,
      `abstract class Probe# extends Base# { ${methods.join(' ')}`,
      `void call() { id(f(${values.join(', ')})).hashCode(); } }`,
    ].join(' ');
  },
};
