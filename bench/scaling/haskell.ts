import { each, type LongPrograms } from './shapes';

const step = (n: number): string => `
step${n} :: Int -> Int
step${n} 0 = 0
step${n} limit
  | limit \`mod\` 3 == 0 = rest + ${n}
  | otherwise = rest
  where
    rest = step${n} (limit - 1)`;

const stage = (n: number): string => `
  let name${n} = "stage"
      score${n} = total${n - 1} \`mod\` 7
      total${n} =
        case items${n - 1} of
          [] -> length name${n}
          item : _ -> item + ${n}
      items${n} = score${n} : items${n - 1}
  print total${n}`;

const crate = (n: number): string => `
data Crate${n} a
  = Empty${n}
  | Crate${n} a

instance Weighed a => Weighed (Crate${n} a) where
  weight Empty${n} = 0
  weight (Crate${n} load) = weight load + ${n}`;

export const LONG_HASKELL: LongPrograms = {
  'many functions': (parts) => `${each(parts, step)}

main :: IO ()
main = do
${each(parts, (n) => `  print (step${n} 10)`)}
`,
  'one long function': (parts) => `main :: IO ()
main = do
  let total0 = 0 :: Int
      items0 = [] :: [Int]
${each(parts, stage)}
`,
  'many types': (parts) => `class Weighed a where
  weight :: a -> Int

instance Weighed Bool where
  weight _ = 1

twice :: Weighed a => a -> Int
twice item = 2 * weight item
${each(parts, crate)}

main :: IO ()
main = do
${each(parts, (n) => `  print (twice (Crate${n} True))`)}
`,
};
