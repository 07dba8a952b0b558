-- Only a literal whose type is not Int, Integer or Double takes a dictionary.
module Main (main) where

newtype Metres = Metres Double deriving (Eq, Show)

instance Num Metres where
  Metres a + Metres b = Metres (a + b)
  Metres a * Metres b = Metres (a * b)
  negate (Metres a) = Metres (negate a)
  abs (Metres a) = Metres (abs a)
  signum (Metres a) = Metres (signum a)
  fromInteger = Metres . fromInteger

known :: (Int, Integer, Double, Double)
known = (1, 0x1F, 0o17, 2.5e-3)

negative :: (Int, Double)
negative = (-1, -0.5)

generic :: Fractional a => a
generic = 1 + 0.5

isZero :: (Eq a, Num a) => a -> Bool
isZero 0 = True
isZero _ = False

name :: Int -> String
name 0 = "none"
name (-1) = "owed"
name _ = "some"

half :: Double -> Bool
half 0.5 = True
half 1 = False
half _ = False

unit :: Metres -> Bool
unit 1 = True
unit _ = False

greeting :: String -> Char
greeting "hello" = 'h'
greeting "" = '\n'
greeting ('x' : _) = '\''
greeting _ = '\1234'

main :: IO ()
main = do
  print (known, negative, generic)
  print (isZero (Metres 0), isZero 3, map name [0, -1, 1], half 0.5, unit (3 - 2))
  print (map greeting ["hello", "", "xy", "?"], length "a\tb\\\"\&1\SOH\^A\x41", sum [1, 2])
  putStrLn "a string \
           \with a gap"
