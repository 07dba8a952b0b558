import Control.Monad

queens :: Int -> [[Int]]
queens n = foldM place [] [1 .. n]
  where
    place qs _ = do
      q <- [1 .. n]
      guard $ and [q /= c && abs (q - c) /= d | (d, c) <- zip [1 ..] qs]
      return (q : qs)

powerset :: [a] -> [[a]]
powerset = filterM (const [True, False])

safeDiv :: (Integral a, MonadPlus m) => a -> a -> m a
safeDiv _ 0 = mzero
safeDiv a b = return (a `div` b)

newtype Writer w a = Writer (a, w) deriving Show

instance Functor (Writer w) where fmap f (Writer (a, w)) = Writer (f a, w)
instance Monoid w => Applicative (Writer w) where
  pure a = Writer (a, mempty)
  (<*>) = ap
instance Monoid w => Monad (Writer w) where
  Writer (a, w) >>= f = let Writer (b, w') = f a in Writer (b, w <> w')

tell w = Writer ((), w)

gcd' :: (Show a, Integral a) => a -> a -> Writer [String] a
gcd' a 0 = a <$ tell ["done"]
gcd' a b = do
  tell [show a ++ " mod " ++ show b]
  gcd' b (a `mod` b)

main :: IO ()
main = do
  print (queens 6, powerset "abc", replicateM 2 "01")
  print (safeDiv 7 2 :: Maybe Int, safeDiv 1 0 ++ safeDiv 9 3)
  print (gcd' 12 18)
  zipWithM_ (\i s -> putStrLn (show i ++ ". " ++ s)) [1 ..] ["one", "two"]
  print ((safeDiv 100 >=> safeDiv 60) 5 `mplus` Nothing, join [[1], [2, 3]])
  print ((do { a <- (* 2); b <- (+ 10); return (a + b) }) 3)
