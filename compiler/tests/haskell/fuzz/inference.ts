/** Bindings without signatures: inferred contexts, generalisation, the restriction and defaulting. */
import { choices, type Dice } from '../../dice';

const GRAMMAR = {
  variable: choices('x  y  z'),
  any: choices(
    '‹variable›  ‹variable›  ‹variable›  [‹variable›]  (Just ‹variable›)  (‹variable›, ‹variable›)  ‹number›',
  ),
  number: choices(`
    ‹variable›  ‹variable›  ‹variable›  2  (‹variable› + 1)  (‹number› * ‹number›)  (- ‹variable›)
    (succ ‹variable›)  (fromIntegral ‹variable›)  (‹variable› ^ 2)  (sum [1 .. ‹variable›])
    (max ‹number› 0)  (if ‹test› then ‹number› else 3)  (round (fromIntegral ‹variable› / 2.5))
    (‹variable› \`div\` 2)  (length ‹text›)  limit  (twice ‹variable›)`),
  test: choices(`
    (x == x)  (y /= y)  ([z] == [])  (x < x)  ((y, z) <= (y, z))  (x \`elem\` [y])  (even ‹variable›)
    (‹number› > 0)  (‹test› && ‹test›)  (fromEnum ‹variable› > 0)  (null (take 1 [‹variable› ..]))`),
  text: choices(`
    (show ‹any›)  (show ‹any›)  (show ‹test›)  (show ‹test›)  (‹text› ++ ‹text›)  (‹text› ++ ‹text›)
    (concat [‹text›, ‹text›, ‹text›])  (if ‹test› then ‹text› else ‹text›)  (render ‹variable›)
    (case ‹variable› of { 0 -> ‹text›; _ -> ‹text› })  (reverse $ ‹text›)  ((reverse . show) ‹any›)
    (let { g x = ‹text› } in g ‹variable› ++ g 1)  (let { w = ‹number› } in show w ++ ‹text›)
    (let { w = ‹text› } in ‹text› ++ w)  (let { h = show } in h ‹any›)  ((\\y -> ‹text›) ‹number›)
    (let { (u, v) = (‹number›, ‹text›) } in v ++ show u)  (concatMap show [‹variable›, 1])
    (let { go 0 = ‹text›; go n = go (n - 1) } in go 2)  (let { unused y = ‹text› } in "")
    (let { s :: Show q => q -> String; s x = show x ++ show ‹outer› } in s ‹any›)
    (let { ping 0 = ‹text›; ping n = pong (n - 1); pong n = ping n } in pong 1)
    (let { each m = ‹action› } in show (each [‹variable›]) ++ show (each (Just ‹variable›)))
    (concat [‹text› | z <- [‹number›], ‹test›])  (do { _ <- "."; ‹text› })  (‹text› :: String)`),
  outer: choices('(y == y)  (z + 1)  [y, z]'),
  action: choices(`
    m  (fmap id ‹action›)  (‹action› >> ‹action›)  (m <* ‹action›)  (m <* pure (length m))
    (do { v <- ‹action›; return (max v v) })  (do { [v] <- fmap pure m; pure v })
    (if sum m > 0 then m else ‹action›)  (const m (traverse Just m))`),
  equations: choices(`
    ‹f› x y z = ‹text›  ‹f› x y z = ‹text› ++ ‹text›  ‹f› x y z | ‹test› = ‹text› | otherwise = ‹text›
    ‹f› x y z = w ++ ‹text› where w = ‹text›  ‹f› x y z = g y ++ ‹text› where g x = ‹text›
    ‹f› x = \\y z -> ‹text›  ‹f› = \\x y z -> ‹text›  ‹f› 0 y z = show y; ‹f› x y z = ‹text›
    ‹f› x y z = if False then ‹f› x y z else ‹text›`),
};

const HELPERS = `limit = 3
twice n = n + n
render :: (Show a, Ord a) => a -> String
render = show`;

export function inferenceProgram(dice: Dice) {
  const functions = dice.some(3, 5, (index) => {
    const earlier = index > 0 ? [`(f${dice.below(index)} z x ‹variable›)`] : [];
    const grammar = { ...GRAMMAR, f: [`f${index}`], text: [...GRAMMAR.text, ...earlier] };
    return dice.expand('‹equations›', grammar, 2 + dice.below(2));
  });
  const uses = functions.map((_, index) => `f${index} 1 2 3`);
  return [HELPERS, ...functions, `main = mapM_ putStrLn [${uses.join(', ')}]\n`].join('\n');
}
