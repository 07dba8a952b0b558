-- Show, and its instances for integers, characters and lists.

type ShowS = String -> String

class Show a where
  showsPrec :: Int -> a -> ShowS
  show :: a -> String
  showList :: [a] -> ShowS
  showsPrec _ x rest = show x ++ rest
  show x = showsPrec 0 x []
  showList [] rest = '[' : ']' : rest
  showList (first : others) rest = '[' : shows first (go others)
    where
      go [] = ']' : rest
      go (x : xs) = ',' : shows x (go xs)

shows :: Show a => a -> ShowS
shows x rest = showsPrec 0 x rest

showChar :: Char -> ShowS
showChar c rest = c : rest

showString :: String -> ShowS
showString text rest = text ++ rest

showParen :: Bool -> ShowS -> ShowS
showParen isNeeded inner = if isNeeded then \rest -> '(' : inner (')' : rest) else inner

instance Show a => Show [a] where
  showsPrec _ xs rest = showList xs rest

instance Show Bool where
  showsPrec _ x = showString (if x then "True" else "False")

instance Show Int where
  showsPrec !level n rest
    | leInt 0 n = negatedDigits (subInt 0 n) rest
    | ltInt 6 level = '(' : '-' : negatedDigits n (')' : rest)
    | otherwise = '-' : negatedDigits n rest

-- Works below zero, where there is room for minBound.
negatedDigits :: Int -> ShowS
negatedDigits !n rest = if eqInt higher 0 then digit : rest else negatedDigits higher (digit : rest)
  where
    !higher = quotInt n 10
    !digit = intToChar (subInt 48 (remInt n 10))

instance Show Integer where
  showsPrec level n rest = showsPrec level (integerToInt n) rest

instance Show Char where
  showsPrec _ '\'' rest = "'\\''" ++ rest
  showsPrec _ c rest = '\'' : showLitChar c ('\'' : rest)
  showList text rest = '"' : go text
    where
      go [] = '"' : rest
      go (c : cs) = if eqChar c '"' then '\\' : '"' : go cs else showLitChar c (go cs)

showLitChar :: Char -> ShowS
showLitChar c rest
  | eqChar c '\\' = '\\' : '\\' : rest
  | between ' ' '~' c = c : rest
  | eqChar c '\DEL' = "\\DEL" ++ rest
  | eqChar c '\SO' = "\\SO" ++ apartFrom (eqChar 'H')
  | ltChar c ' ' = '\\' : controlName (ord c) ++ rest
  | otherwise = '\\' : shows (ord c) (apartFrom isDigit)
  where
    apartFrom continues = case rest of
      next : _ | continues next -> '\\' : '&' : rest
      _ -> rest

controlName :: Int -> String
controlName code =
  go code "NUL SOH STX ETX EOT ENQ ACK a b t n v f r SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC FS GS RS US"
  where
    go !skipped (c : cs)
      | eqInt skipped 0 = if eqChar c ' ' then [] else c : go 0 cs
      | otherwise = go (if eqChar c ' ' then subInt skipped 1 else skipped) cs
    go _ [] = []

-- For derived instances: a constructor of the given precedence, as texts and fields in turn.
showsFields :: Int -> Int -> [String] -> [ShowS] -> ShowS
showsFields own context texts fields = showParen (context > own) (go texts fields)
  where
    go (text : more) (field : others) rest = text ++ field (go more others rest)
    go [text] [] rest = text ++ rest
    go _ _ rest = rest
