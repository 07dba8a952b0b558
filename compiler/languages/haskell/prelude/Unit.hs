-- The instances of the unit, and what those of tuples need. tuples.ts writes theirs.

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
showTuple parts =
  showChar '(' . foldr1 (\part rest -> part . showChar ',' . rest) parts . showChar ')'
