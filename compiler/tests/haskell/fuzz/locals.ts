/** A function without a signature, whose local bindings use, shape and merge its parameters' types. */
import { choices, type Dice } from '../../dice';

const GRAMMAR = {
  variable: choices('x  x  y  z'),
  list: choices(`
    xs  xs  xs  ys  (map (+ ‹variable›) ‹list›)  (filter (< ‹variable›) ‹list›)  [‹variable›]
    [‹variable›, ‹variable›]  (‹variable› : ‹list›)`),
  number: choices(`
    ‹variable›  ‹variable›  ‹variable›  1  (‹number› + ‹number›)  (‹variable› * 2)  (sum ‹list›)
    (maximum ‹list›)  (fromIntegral ‹variable›)  (fromIntegral (length ‹list›))  (succ ‹variable›)
    (‹variable› \`div\` 2)  (max ‹number› ‹variable›)  (if ‹test› then ‹number› else ‹number›)`),
  test: choices(`
    (‹variable› == ‹variable›)  (‹number› > ‹number›)  (‹variable› == 0)  (even ‹variable›)
    (null ‹list›)  (‹variable› \`elem\` ‹list›)  (‹list› == [])  (null (take z ‹list›))`),
  text: choices(`
    (show ‹variable›)  (show ‹number›)  (show ‹number›)  (show ‹list›)  (show ‹test›)
    (‹text› ++ ‹text›)  (‹text› ++ ‹text›)  (if ‹test› then ‹text› else ‹text›)
    (case ‹variable› of { 0 -> ‹text›; _ -> ‹text› })  (concatMap show ‹list›)
    (let { u = ‹number› } in show u ++ ‹text›)`),
  parameters: choices('x y z xs ys  x y z xs ys  y z (x : xs) ys'),
  body: choices(`
    w where { w = ‹text› }  w ++ ‹text› where { w = ‹text› }  ‹text› ++ let { w = ‹text› } in w
    show w ++ ‹text› where { w = ‹number› }  a ++ b where { a = ‹text›; b = ‹text› }
    show (a + b) where { a = ‹number›; b = ‹number› }  g ‹variable› where { g k = show k ++ ‹text› }
    go ‹list› where { go [] = ‹text›; go (k : ks) = if k == ‹variable› then ‹text› else go ks }
    w ++ ‹text› where { w :: String; w = ‹text› }
    s ‹number› ++ ‹text› where { s :: Show q => q -> String; s q = show q ++ ‹text› }`),
};

export function localsProgram(dice: Dice) {
  return dice.expand('module M where\nf ‹parameters› = ‹body›\n', GRAMMAR, 2 + dice.below(3));
}
