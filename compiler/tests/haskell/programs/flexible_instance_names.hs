{-# LANGUAGE FlexibleInstances #-}
-- Synonyms are expanded, nested types add nothing, and clashes are numbered in no simple order.
module Main where

data Box a = Box a
data AB = AB
data B = B
type Name = String

class C a where c :: a -> Int
class CA a where ca :: a -> Int

instance C AB where c _ = 1
instance CA B where ca _ = 2
instance C (Box Int) where c _ = 3
instance C (Box Bool) where c _ = 4
instance C (Box Char) where c _ = 5
instance C (Box ()) where c _ = const 6 Late
instance C Name where c = length
instance (C a, C b, C c) => C (a, b, c) where c (x, y, z) = c x + c y + c z
instance C a => C (Either a (Maybe b)) where c = either c (const 0)

-- The instance that mentions it waits for it.
data Late = Late

clash = (c AB, ca B)
ofInt = c (Box (length ""))
ofBool = c (Box True)
ofChar = c (Box 'c')
ofUnit = c (Box ())
synonym = c "name"
triple = c (AB, "", Left AB `asTypeOf` Right (Just B))

main = print (clash, [ofInt, ofBool, ofChar, synonym, triple])
