/** Random functions full of constant guards, each call of `mark::<N>` showing whether code survived. */
import fc from 'fast-check';

const HEADER = `
fn mark<const N: u32>() {}
fn pause() {}
fn read<T>(_value: T) {}
const OFF: bool = false;
const ON: bool = 2 > 1;
const THREE: i32 = 3;
`;

const flag = fc.constantFrom('true', 'false', 'OFF', 'ON', 'a', 'a', 'b', 'b', 'given');
const number = fc.constantFrom('3', 'THREE', 'n', 'n', 'count');

const { block } = fc.letrec((tie) => ({
  condition: fc.oneof(
    { maxDepth: 2 },
    { weight: 8, arbitrary: flag },
    number.map((value) => `${value} == 3`),
    fc
      .tuple(flag, fc.constantFrom('==', '!=', '&'), flag)
      .map(([left, operator, right]) => `(${left} ${operator} ${right})`),
    tie('condition').map((inner) => `!(${inner})`),
    tie('condition').map((inner) => `({ ${inner} })`),
    fc
      .tuple(tie('condition'), fc.constantFrom('&&', '||'), tie('condition'))
      .map(([left, operator, right]) => `(${left} ${operator} ${right})`),
  ),
  statement: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('MARK', 'pause();', 'read(a);', 'read(&a);', 'read(n);', 'let _x = count;'),
    fc.constantFrom('let a = true;', 'let a = OFF;', 'let n = 3;', 'let mut a = false;'),
    fc.constantFrom('b = true;', 'b = false;', 'b = given;', 'let _y = a;', 'let _z = ();'),
    fc.tuple(tie('condition'), tie('block')).map(([test, body]) => `if ${test} ${body}`),
    fc
      .tuple(tie('condition'), tie('block'), tie('block'))
      .map(([test, yes, no]) => `if ${test} ${yes} else ${no}`),
    fc.tuple(tie('condition'), tie('block')).map(([test, body]) => `while ${test} ${body}`),
    tie('condition').map((test) => `if ${test} { return; }`),
    tie('condition').map((test) => `let a = ${test};`),
    tie('condition').map((test) => `read(if ${test} { MARK 1 } else { MARK 2 });`),
    fc
      .tuple(
        number,
        fc.subarray(['3', '4', '3 | 5', '0..=9', '_', '4 if a', '_ if ON']),
        tie('block'),
      )
      .map(([subject, patterns, last]) => {
        const arms = patterns.map((pattern) => `${pattern} => { MARK }`);
        return `match ${subject} { ${arms.join(' ')} _ => ${last} }`;
      }),
    flag.map((subject) => `match ${subject} { true => { MARK } false => { MARK } }`),
  ),
  block: fc
    .tuple(fc.array(tie('statement'), { maxLength: 3 }), fc.boolean())
    .map(([body, first]) => `{ ${(first ? ['MARK', ...body] : [...body, 'MARK']).join(' ')} }`),
}));

const opening = fc.shuffledSubarray(['let a = false;', 'let mut b = true;', 'let n = 4;'], {
  minLength: 3,
});

export const guardProgram = fc.tuple(opening, block).map(([lets, body]) => {
  let marks = 0;
  const code = body.slice(1, -1).replaceAll('MARK', () => `mark::<${marks++}>();`);
  return `${HEADER}pub fn root(given: bool, count: i32) {\n${lets.join(' ')}\n${code}\n}\n`;
});
