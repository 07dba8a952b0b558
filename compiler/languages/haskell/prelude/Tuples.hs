-- The instances of the unit and of tuples. GHC derives Ord for them, so `<` is defined for itself
-- and the other operators through it.

instance Eq () where
  () == () = True

instance Ord () where
  compare () () = EQ

instance Show () where
  showsPrec _ () = showString "()"

instance Bounded () where
  minBound = ()
  maxBound = ()

instance Semigroup () where
  _ <> _ = ()
  sconcat _ = ()
  stimes _ _ = ()

instance Monoid () where
  mempty = ()
  mconcat _ = ()

showTuple :: [ShowS] -> ShowS
showTuple parts = showChar '(' . foldr1 (\part rest -> part . showChar ',' . rest) parts . showChar ')'

instance (Eq a, Eq b) => Eq (a, b) where
  (a, b) == (a', b') = a == a' && b == b'

instance (Ord a, Ord b) => Ord (a, b) where
  compare (a, b) (a', b') = thenCompare (compare a a') (compare b b')
  (a, b) < (a', b') = thenLess (compare a a') (b < b')
  x <= y = not (y < x)
  x > y = y < x
  x >= y = not (x < y)

instance (Show a, Show b) => Show (a, b) where
  showsPrec _ (a, b) = showTuple [shows a, shows b]

instance (Bounded a, Bounded b) => Bounded (a, b) where
  minBound = (minBound, minBound)
  maxBound = (maxBound, maxBound)

instance (Semigroup a, Semigroup b) => Semigroup (a, b) where
  (a, b) <> (a', b') = (a <> a', b <> b')
  stimes n (a, b) = (stimes n a, stimes n b)

instance (Monoid a, Monoid b) => Monoid (a, b) where
  mempty = (mempty, mempty)

instance (Eq a, Eq b, Eq c) => Eq (a, b, c) where
  (a, b, c) == (a', b', c') = a == a' && b == b' && c == c'

instance (Ord a, Ord b, Ord c) => Ord (a, b, c) where
  compare (a, b, c) (a', b', c') = thenCompare (compare a a') (compare (b, c) (b', c'))
  (a, b, c) < (a', b', c') = thenLess (compare a a') ((b, c) < (b', c'))
  x <= y = not (y < x)
  x > y = y < x
  x >= y = not (x < y)

instance (Show a, Show b, Show c) => Show (a, b, c) where
  showsPrec _ (a, b, c) = showTuple [shows a, shows b, shows c]

instance (Bounded a, Bounded b, Bounded c) => Bounded (a, b, c) where
  minBound = (minBound, minBound, minBound)
  maxBound = (maxBound, maxBound, maxBound)

instance (Semigroup a, Semigroup b, Semigroup c) => Semigroup (a, b, c) where
  (a, b, c) <> (a', b', c') = (a <> a', b <> b', c <> c')
  stimes n (a, b, c) = (stimes n a, stimes n b, stimes n c)

instance (Monoid a, Monoid b, Monoid c) => Monoid (a, b, c) where
  mempty = (mempty, mempty, mempty)

instance (Eq a, Eq b, Eq c, Eq d) => Eq (a, b, c, d) where
  (a, b, c, d) == (a', b', c', d') = a == a' && b == b' && c == c' && d == d'

instance (Ord a, Ord b, Ord c, Ord d) => Ord (a, b, c, d) where
  compare (a, b, c, d) (a', b', c', d') =
    thenCompare (compare a a') (compare (b, c, d) (b', c', d'))
  (a, b, c, d) < (a', b', c', d') = thenLess (compare a a') ((b, c, d) < (b', c', d'))
  x <= y = not (y < x)
  x > y = y < x
  x >= y = not (x < y)

instance (Show a, Show b, Show c, Show d) => Show (a, b, c, d) where
  showsPrec _ (a, b, c, d) = showTuple [shows a, shows b, shows c, shows d]

instance (Eq a, Eq b, Eq c, Eq d, Eq e) => Eq (a, b, c, d, e) where
  (a, b, c, d, e) == (a', b', c', d', e') = a == a' && b == b' && c == c' && d == d' && e == e'

instance (Ord a, Ord b, Ord c, Ord d, Ord e) => Ord (a, b, c, d, e) where
  compare (a, b, c, d, e) (a', b', c', d', e') =
    thenCompare (compare a a') (compare (b, c, d, e) (b', c', d', e'))
  (a, b, c, d, e) < (a', b', c', d', e') =
    thenLess (compare a a') ((b, c, d, e) < (b', c', d', e'))
  x <= y = not (y < x)
  x > y = y < x
  x >= y = not (x < y)

instance (Show a, Show b, Show c, Show d, Show e) => Show (a, b, c, d, e) where
  showsPrec _ (a, b, c, d, e) = showTuple [shows a, shows b, shows c, shows d, shows e]

instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f) => Eq (a, b, c, d, e, f) where
  (a, b, c, d, e, f) == (a', b', c', d', e', f') =
    a == a' && b == b' && c == c' && d == d' && e == e' && f == f'

instance (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f) => Ord (a, b, c, d, e, f) where
  compare (a, b, c, d, e, f) (a', b', c', d', e', f') =
    thenCompare (compare a a') (compare (b, c, d, e, f) (b', c', d', e', f'))
  (a, b, c, d, e, f) < (a', b', c', d', e', f') =
    thenLess (compare a a') ((b, c, d, e, f) < (b', c', d', e', f'))
  x <= y = not (y < x)
  x > y = y < x
  x >= y = not (x < y)

instance (Show a, Show b, Show c, Show d, Show e, Show f) => Show (a, b, c, d, e, f) where
  showsPrec _ (a, b, c, d, e, f) = showTuple [shows a, shows b, shows c, shows d, shows e, shows f]

instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g) => Eq (a, b, c, d, e, f, g) where
  (a, b, c, d, e, f, g) == (a', b', c', d', e', f', g') =
    a == a' && b == b' && c == c' && d == d' && e == e' && f == f' && g == g'

instance (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g) => Ord (a, b, c, d, e, f, g) where
  compare (a, b, c, d, e, f, g) (a', b', c', d', e', f', g') =
    thenCompare (compare a a') (compare (b, c, d, e, f, g) (b', c', d', e', f', g'))
  (a, b, c, d, e, f, g) < (a', b', c', d', e', f', g') =
    thenLess (compare a a') ((b, c, d, e, f, g) < (b', c', d', e', f', g'))
  x <= y = not (y < x)
  x > y = y < x
  x >= y = not (x < y)

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g) => Show (a, b, c, d, e, f, g) where
  showsPrec _ (a, b, c, d, e, f, g) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g]
