-- Data.Char over all of Latin-1, and how characters are shown.
import Data.Char

latin :: String
latin = ['\0' .. '\255']

-- The codes at which membership changes.
edges :: (Char -> Bool) -> [Int]
edges test = go False latin
  where
    go _ [] = []
    go inside (c : cs) = if test c == inside then go inside cs else ord c : go (not inside) cs

main :: IO ()
main = do
  mapM_
    (\test -> print (edges test))
    [ isAscii, isLatin1, isAsciiUpper, isAsciiLower, isDigit, isOctDigit, isHexDigit, isSpace, isControl, isUpper
    , isLower, isAlpha, isLetter, isNumber, isAlphaNum, isPrint, isPunctuation, isSymbol, isSeparator ]
  putStrLn (map toUpper (drop 32 latin))
  putStrLn (map toLower (drop 32 latin))
  print (filter isSpace "\5760\6158\8191\8192\8202\8203\8232\8239\8287\12288", isControl '\8232')
  putStrLn (concatMap show (take 130 latin))
  print ("\SO\&H", "\SOH", "\200\&1", "\1114111x", "'\"\\", showLitChar '\200' "1")
  print (ord 'λ', chr 955, map digitToInt "09afAF", map intToDigit [0 .. 15], minBound :: Char)
  print (maxBound :: Char)
  print (take 4 (show ('a' : 'b' : 'c' : undefined)), take 3 (show ('\200' : undefined)))
