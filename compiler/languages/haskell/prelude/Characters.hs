-- Char. Its classes and cases are known as far as the end of Latin-1.

foreign import prim "eq" eqChar :: Char -> Char -> Bool
foreign import prim "lt" ltChar :: Char -> Char -> Bool
foreign import prim "le" leChar :: Char -> Char -> Bool
foreign import prim "convert" charToInt :: Char -> Int
foreign import prim "convert" intToChar :: Int -> Char

instance Eq Char where
  x == y = eqChar x y
  x /= y = if eqChar x y then False else True

instance Ord Char where
  compare x y = if ltChar x y then LT else if eqChar x y then EQ else GT
  x < y = ltChar x y
  x <= y = leChar x y
  x > y = ltChar y x
  x >= y = leChar y x

instance Bounded Char where
  minBound = '\0'
  maxBound = '\1114111'

ord :: Char -> Int
ord c = charToInt c

chr :: Int -> Char
chr n
  | leInt 0 n && leInt n 1114111 = intToChar n
  | otherwise = error ("Prelude.chr: bad argument: " ++ showsPrec 9 n "")

between :: Char -> Char -> Char -> Bool
between low high c = if leChar low c then leChar c high else False

isAscii, isLatin1, isAsciiUpper, isAsciiLower, isDigit, isOctDigit, isHexDigit :: Char -> Bool
isAscii c = leChar c '\127'
isLatin1 c = leChar c '\255'
isAsciiUpper c = between 'A' 'Z' c
isAsciiLower c = between 'a' 'z' c
isDigit c = between '0' '9' c
isOctDigit c = between '0' '7' c
isHexDigit c = isDigit c || between 'a' 'f' c || between 'A' 'F' c

isSpace, isControl :: Char -> Bool
isSpace c
  | isAscii c = eqChar c ' ' || between '\t' '\r' c
  | otherwise = between '\x2000' '\x200a' c || elem c "\xa0\x1680\x202f\x205f\x3000"
isControl c = ltChar c ' ' || between '\127' '\159' c

-- A class, from its members in ASCII and those in the rest of Latin-1.
classify :: Bool -> Bool -> Char -> Bool
classify ascii latin c
  | isAscii c = ascii
  | isLatin1 c = latin
  | otherwise = notReproduced ("the class or the case of " ++ show c ++ ", which is beyond Latin-1")

isUpper, isLower, isAlpha, isLetter, isNumber, isAlphaNum :: Char -> Bool
isUpper c = classify (isAsciiUpper c) (between '\xc0' '\xde' c && c /= '\xd7') c
isLower c = classify (isAsciiLower c) (c == '\xb5' || c >= '\xdf' && c /= '\xf7') c
isAlpha c = isLower c || isUpper c || c == '\xaa' || c == '\xba'
isLetter c = isAlpha c
isNumber c = classify (isDigit c) (elem c "\xb2\xb3\xb9\xbc\xbd\xbe") c
isAlphaNum c = isAlpha c || isNumber c

isPrint, isPunctuation, isSymbol, isSeparator :: Char -> Bool
isPrint c = not (isControl c) && classify True (c /= '\xad') c
isPunctuation c =
  classify (elem c "!\"#%&'()*,-./:;?@[\\]_{}") (elem c "\xa1\xa7\xab\xb6\xb7\xbb\xbf") c
isSymbol c = isPrint c && not (isAlphaNum c || isPunctuation c || isSpace c)
isSeparator c = classify (c == ' ') (c == '\xa0') c

toUpper, toLower :: Char -> Char
toUpper c
  | not (isLower c) || c == '\xdf' = c
  | c == '\xb5' = '\x39c'
  | c == '\xff' = '\x178'
  | otherwise = intToChar (subInt (ord c) 32)
toLower c = if isUpper c then intToChar (addInt (ord c) 32) else c

digitToInt :: Char -> Int
digitToInt c
  | isDigit c = ord c - ord '0'
  | isHexDigit c = ord (toLower c) - ord 'a' + 10
  | otherwise = error ("Char.digitToInt: not a digit " ++ show c)

intToDigit :: Int -> Char
intToDigit n
  | ltInt n 0 || ltInt 15 n = error ("Char.intToDigit: not a digit " ++ show n)
  | otherwise = intToChar (addInt n (if ltInt n 10 then 48 else 87))
