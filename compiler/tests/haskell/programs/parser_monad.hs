import Control.Applicative
import Data.Char

newtype Parser a = P (String -> [(a,String)])

parse :: Parser a -> String -> [(a,String)]
parse (P p) inp = p inp

item :: Parser Char
item = P (\inp -> case inp of
                     []     -> []
                     (x:xs) -> [(x,xs)])

instance Functor Parser where
   -- fmap :: (a -> b) -> Parser a -> Parser b
   fmap g p = P (\inp -> [(g v, out) | (v,out) <- parse p inp])

instance Applicative Parser where
   pure v = P (\inp -> [(v,inp)])
   pg <*> px = pg >>= (<$> px)

instance Monad Parser where
   p >>= f = P (\inp -> concat [parse (f v) out | (v,out) <- parse p inp])

instance Alternative Parser where
   empty = P (const [])
   p <|> q = P (\inp -> case parse p inp of [] -> parse q inp
                                            rs -> rs)

sat :: (Char -> Bool) -> Parser Char
sat p = do x <- item
           if p x then return x else empty

token p = many (sat isSpace) *> p <* many (sat isSpace)

symbol = token . sat . (==)

natural :: Parser Int
natural = token (foldl (\n d -> 10*n + digitToInt d) 0 <$> some (sat isDigit))

chainl1 :: (Monad m, Alternative m) => m a -> m (a -> a -> a) -> m a
p `chainl1` op = p >>= rest
   where rest a = (do f <- op
                      b <- p
                      rest (f a b))
                  <|> return a

expr, term, factor :: Parser Int
expr   = term   `chainl1` ((+) <$ symbol '+' <|> (-) <$ symbol '-')
term   = factor `chainl1` ((*) <$ symbol '*' <|> div <$ symbol '/')
factor = do symbol '('
            e <- expr
            symbol ')'
            return e
          <|> natural

main :: IO ()
main = mapM_ (print . parse expr) ["2 * (3 + 4) - 10 / 3", "1 +", "x"]
