-- Which rows reach the Core, and so pass dictionaries, though they can never be chosen.
data Box a = Box { wide, high :: a }

dropped :: (Eq a, Num a) => a -> String
dropped _ = "first"
dropped 0 = show ()

kept :: (Eq a, Num a) => [a] -> String
kept (0 : _) = "zero"
kept [] = "empty"
kept (_ : _) = "other"
kept _ = show ()

shared :: (Eq a, Num a) => a -> Bool -> Char
shared 0 True = 'a'
shared 0 False = 'b'
shared 1 _ = 'c'
shared 0 _ = 'd'

oneLetter :: String -> String
oneLetter "a" = "a"
oneLetter "" = "empty"
oneLetter "a" = show True
oneLetter _ = "other"

lazily :: (Eq a, Num a) => (a, b) -> Bool
lazily _ = True
lazily ~(0, _) = False

-- Fields are matched in the order in which they are written.
flat :: Box Int -> Bool
flat Box { high = 0, wide = 0 } = True
flat _ = False

main = print (dropped 0, kept [1], shared 0 False, oneLetter "a", lazily undefined', flat tall)
  where undefined' = undefined :: (Int, ())
        tall = Box undefined 1
