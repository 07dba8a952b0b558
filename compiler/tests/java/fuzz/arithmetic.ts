/** Operators and conversions at the edges of each type, folded as constants and worked out at run time. */
import { choices } from '../../dice';
import type { Fuzzer } from './probes';

const VALUES = {
  byte: '(byte) -128  (byte) 127  (byte) -1  (byte) 3',
  short: '(short) -32768  (short) 32767  (short) 200',
  char: "'a'  '0'  (char) 65533  (char) 300",
  int: '0  1  -1  7  31  33  65  -129  65536  16777217  Integer.MAX_VALUE  Integer.MIN_VALUE',
  long: '1L  -1L  64L  4294967296L  9007199254740993L  0x7fffffbfffffffffL  Long.MIN_VALUE  Long.MAX_VALUE',
  float: '0f  -0f  0.1f  -2.5f  3e9f  1e-45f  Float.MAX_VALUE  Float.NaN',
  double: '0.0  -0.0  0.1  -1.5  1e19  -3e9  4.9e-324  1e308  Double.NaN  Double.POSITIVE_INFINITY',
};
const WHOLE = ['byte', 'short', 'char', 'int', 'int', 'long', 'long'];
const WRAPPERS = { char: 'Character', int: 'Integer' };

const GRAMMAR = {
  whole:
    choices(`a  b  ‹literal›  (‹whole› ‹arithmetic› ‹whole›)  (‹whole› ‹bitwise› ‹whole›)  (~‹whole›)
    (- ‹whole›)  ((‹wholeType›) ‹whole›)  ((‹wholeType›) (x ‹arithmetic› y))  ((‹wholeType›) x)
    (‹whole› ‹comparison› y ? ‹whole› : ‹whole›)`),
  number: choices(`x  y  ‹whole›  (‹number› ‹arithmetic› ‹number›)  (- ‹number›)  (+ ‹number›)
    ((‹type›) ‹number›)  (‹number› ‹comparison› ‹number› ? ‹number› : ‹number›)`),
  shown:
    choices(`‹whole›  ‹number›  ‹number›  (‹number› ‹comparison› ‹number›)  ("" + ‹number› + ‹whole›)
    (!(‹number› ‹comparison› ‹number›) ^ ‹whole› ‹comparison› ‹whole›)`),
  update: choices(
    `a ‹arithmetic›= ‹number›  x ‹arithmetic›= ‹number›  b ‹bitwise›= ‹whole›  a++  --b  y--`,
  ),
  literal: choices(VALUES.int),
  arithmetic: choices('+  -  *  /  %'),
  bitwise: choices('&  |  ^  <<  >>  >>>'),
  comparison: choices('<  <=  ==  !=  >  >='),
  wholeType: WHOLE,
  type: Object.keys(VALUES),
};

export const arithmetic: Fuzzer = {
  preamble: `class Out {
  static void show(Object o) {
    System.out.println(o.getClass().getName() + " " + (o instanceof Character c ? "" + +c : o instanceof String s ? "" + s.hashCode() : o));
  }
}`,
  probe(dice) {
    const variables = ['a', 'b', 'x', 'y'].map((name, index) => {
      const type = dice.pick(index < 2 ? WHOLE : [...GRAMMAR.type, 'float', 'double']);
      return { name, type, value: dice.pick(choices(VALUES[type])) };
    });
    const shows = (rule: string, count: number) =>
      dice.some(count, count, () => `Out.show(${dice.expand(rule, GRAMMAR, 4)});`).join(' ');
    const shown = shows('‹shown›', 8);
    const block = (declare: (type: string) => string, body: string) =>
      `{ ${variables.map(({ name, type, value }) => `${declare(type)} ${name} = ${value};`).join(' ')} ${body} }`;
    const wrapper = (type: string) => WRAPPERS[type] ?? type[0].toUpperCase() + type.slice(1);
    const blocks = [
      block((type) => `final ${type}`, shown),
      block((type) => type, `${shown} ${shows('‹update›', 4)}`),
      dice.percent(25) ? block(wrapper, shows('‹whole›', 1)) : '',
      dice.percent(25)
        ? block((type) => `final ${type}`, dice.expand('‹type› z = ‹whole›;', GRAMMAR, 1))
        : '',
    ];
    return `class Probe# { static void run() { ${blocks.join(' ')} } }`;
  },
};
