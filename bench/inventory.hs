module Main where

import Data.List (sortBy)

data Kind = Tool | Part | Paint deriving (Eq, Ord, Show)

data Item = Item { name :: String, kind :: Kind, cents :: Int }
  deriving (Eq, Show)

data Crate a = Crate Int a deriving (Eq, Show)

class Priced a where
  price :: a -> Int
  isCheap :: a -> Bool
  isCheap x = price x < 500

instance Priced Item where
  price = cents

instance Priced a => Priced (Crate a) where
  price (Crate count x) = count * price x

instance Priced a => Priced [a] where
  price = sum . map price

instance (Priced a, Priced b) => Priced (a, b) where
  price (x, y) = price x + price y

instance Functor Crate where
  fmap f (Crate count x) = Crate count (f x)

dearest :: Priced a => [a] -> Maybe a
dearest xs = case sortBy (\x y -> compare (price y) (price x)) xs of
  [] -> Nothing
  x : _ -> Just x

tally :: Eq k => [k] -> [(k, Int)]
tally [] = []
tally (k : ks) = (k, 1 + length (filter (== k) ks)) : tally (filter (/= k) ks)

report :: (Priced a, Show a) => a -> String
report x
  | isCheap x = show x ++ " is cheap"
  | otherwise = show x ++ " costs " ++ show (price x)

stock :: [Crate Item]
stock =
  [ Crate 2 (Item "hammer" Tool 1250)
  , Crate 40 (Item "bolt" Part 12)
  , Crate 3 (Item "primer" Paint 899)
  , Crate 15 (Item "hinge" Part 140)
  ]

main :: IO ()
main = do
  mapM_ (putStrLn . report) stock
  print (fmap (fmap name) (dearest stock))
  print (tally [kind item | Crate _ item <- stock])
  print (price (stock, take 2 stock))
  print (maximum [(kind item, count) | Crate count item <- stock])
