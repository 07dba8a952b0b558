/**
 * Definite assignment, reachability and the scope of pattern variables. Each `mark` leaves a cast,
 * so the facts also show which code javac keeps, and in what order.
 */
import { choices } from '../../dice';
import type { Fuzzer } from './probes';

const GRAMMAR = {
  simple: choices(
    `‹mark›;  ‹mark›;  ‹mark›;  x = 1;  x = 1;  k = 1;  n = x;  n = k;  s.hashCode();  ;`,
  ),
  jump: choices('break;  break;  continue;  break out;  return;  return;  throw null;'),
  statement: choices(`‹simple›  ‹simple›  { ‹statement› ‹statement› }  { ‹statement› ‹statement› }
    if (‹test›) ‹statement›  if (‹test›) ‹statement› else ‹statement›  if (‹test›) return;  { ‹statement› return; }
    if (‹test›) break out;  while (‹test›) { ‹statement› ‹exit› }  do { ‹statement› ‹exit› } while (‹test›);
    for (; ‹test›; ‹mark›) { ‹exit› ‹statement› }  for (;; x = 2) { ‹statement› ‹exit› }
    for (int e : new int[0]) { ‹simple› ‹exit› }
    switch (n) { case 0: ‹statement› ‹exit› case 1: ‹statement› }
    switch (n) { case 0: ‹statement› break; default: ‹statement› }
    switch (n) { case 0 -> { ‹statement› } default -> { ‹statement› } }
    n = switch (n) { case 0 -> { ‹statement› yield 1; } default -> x = 3; };`),
  exit: choices(
    ';  break;  if (‹test›) ‹jump›  if (‹test›) break;  if (‹test›) { ‹simple› ‹jump› }',
  ),
  test: choices(`c  c  c  true  false  ON  !ON  1 > 2  ‹mark› > 0  (x = 1) > 0  (k = 1) > 0  x > 0  !(‹test›)
    o instanceof Long s  !(o instanceof Long s)  (‹test› && ‹test›)  (‹test› || ‹test›)  (‹test› & ‹test›)
    (‹test› ? ‹test› : ‹test›)  (switch (n) { case 0 -> ‹test›; default -> ‹test›; })`),
  mark: choices('String  Integer  Long  Double  Byte').map(
    (type) => `this.<${type}>any().hashCode()`,
  ),
  ending: choices(';  ‹mark›;  ‹mark›;  n = x;  k = 2;'),
};

export const flow: Fuzzer = {
  preamble: `class Kit {
  static final boolean ON = true; boolean c; int n; Object o; Object s;
  <X> X any() { return null; }
}`,
  probe(dice) {
    const body = dice.expand(
      'out: { ‹statement› ‹statement› } ‹ending›',
      GRAMMAR,
      1 + dice.below(3),
    );
    const member = dice.pick([
      `void f() { int x; final int k; ${body} }`,
      `void f() { int x; final int k; ${body} }`,
      `void f() { int x = 0, k = 0; ${body} }`,
      `int f() { int x = 0, k = 0; ${body.replaceAll('return;', 'return 0;').replace(/}[^}]*$/, '}')} }`,
      `final int k; int x; Probe#() { ${body} }`,
    ]);
    return `class Probe# extends Kit { ${member} }`;
  },
};
