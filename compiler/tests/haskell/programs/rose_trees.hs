import Data.Foldable (toList, foldl')

data Rose a = a :> [Rose a] deriving (Eq, Ord, Show)
infixr 5 :>

instance Functor Rose where
  fmap f (x :> ts) = f x :> map (fmap f) ts

instance Foldable Rose where
  foldMap f (x :> ts) = f x <> foldMap (foldMap f) ts

instance Traversable Rose where
  traverse f (x :> ts) = (:>) <$> f x <*> traverse (traverse f) ts

newtype Count = Count Int deriving Show
instance Semigroup Count where Count a <> Count b = Count (a + b)
instance Monoid Count where mempty = Count 0

positive :: (Num a, Ord a) => a -> Maybe a
positive n = if n > 0 then Just n else Nothing

draw :: Show a => Rose a -> [String]
draw (x :> ts) = show x : concatMap (map ("  " ++) . draw) ts

sample :: Rose Int
sample = 1 :> [2 :> [4 :> []], 3 :> []]

main = do
  putStr . unlines $ draw sample
  print (fmap negate sample, 'x' <$ sample)
  print (sum sample, product sample, toList sample, null sample, foldl' (flip (:)) [] sample)
  print (foldMap (const (Count 1)) sample, foldMap (\n -> ([n], show n)) sample)
  print (traverse positive sample, traverse (positive . subtract 1) sample)
  _ <- traverse print sample
  print (sample < fmap succ sample)
