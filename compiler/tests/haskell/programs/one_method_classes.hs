-- GHC makes a dictionary with one field a newtype. The calls look the same.
class Named a where
  name :: a -> String

class Named a => Labelled a

class Marker a

instance Named Bool where name = show
instance Named a => Named [a] where name = concatMap name
instance Labelled Bool
instance Labelled a => Labelled [a]
instance Marker Bool

label :: (Marker a, Labelled a) => a -> String
label x = name [x, x]

nested :: Labelled a => a -> String
nested = name

main :: IO ()
main = putStrLn (label True) >> putStrLn (nested [[False], []])
