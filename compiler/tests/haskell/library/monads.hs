-- The library's own monoids and monads.
import Control.Applicative
import Control.Monad
import Data.Foldable
import Data.Functor.Identity
import Data.Monoid
import Data.Semigroup (stimes)

newtype Parser a = Parser {parse :: String -> Maybe (String, a)}

instance Functor Parser where
  fmap = liftA

instance Applicative Parser where
  pure x = Parser (\text -> Just (text, x))
  liftA2 f first second = Parser (parse first >=> \(rest, x) -> fmap (fmap (f x)) (parse second rest))

instance Alternative Parser where
  empty = Parser (const Nothing)
  first <|> second = Parser (\text -> parse first text <|> parse second text)

letter :: Parser Char
letter = Parser (\text -> do c : rest <- Just text; guard (c >= 'a'); return (rest, c))

combined :: Monoid a => a -> a -> [a]
combined x y = [x <> y, mappend y x, mempty, mconcat [x, y, x], stimes 0 x, stimes 3 x]

sequenced :: Monad m => m Int -> m Int -> [m Int]
sequenced x y = [fmap succ x, 0 <$ x, pure 1, fmap (-) x <*> y, liftA2 (-) x y, x *> y, x <* y, x >> y, join (y <$ x), succ <$!> x]

main :: IO ()
main = do
  print (combined "a" "b", combined () (), combined EQ LT, combined GT LT)
  print (combined (Just "a") Nothing, combined (Just "a") (Just "b"))
  print (combined ("a", LT) ("b", GT), combined ("a", (), "c") ("d", (), "e"))
  print (map ($ 1) (combined show (const "!")))
  print (combined (Sum 2) (Sum 3), combined (Product 2) (Product 3))
  print (combined (Any True) (Any False), combined (All False) (All True))
  print (combined (Dual "a") (Dual "b"), map (`appEndo` 1) (combined (Endo (* 2)) (Endo (+ 1))))
  print (Left 'a' <> Right 'b', Right 'a' <> Left 'b', stimes 2 (Left 'a' :: Either Char ()))
  print (LT <> undefined, undefined <> ())
  print (getSum (Sum 1), getProduct (Product 2), getAny mempty, getAll mempty, getDual (Dual 'a'))
  print (Sum 1 < Sum 2, maxBound :: Any)
  sequence_ [putStr "a" <> putStr "b", mempty, stimes 2 (putStr "c"), putStrLn ""]
  print (sequenced [1, 2] [10, 20], sequenced (Just 1) (Just 2), sequenced (Just 1) Nothing)
  print (sequenced Nothing undefined)
  print (sequenced (Right 1) (Left 'b'), sequenced (Left 'a') undefined)
  print (sequenced ("a", 1) ("b", 2), map ($ 5) (sequenced succ (* 2)))
  print (sequenced (Identity 1) (Identity 2), runIdentity (Identity 'a'), Just (Identity (-1)))
  print (Identity 1 < Identity 2)
  sequence (sequenced (1 <$ putStr "a") (2 <$ putStr "b")) >>= print
  print (fail "no" :: [()], fail "no" :: Maybe (), "a" <|> "b", Nothing <|> Just 1)
  print (mplus (Just 1) undefined, mzero :: String)
  print (replicateM 2 "ab", filterM (const [True, False]) "ab", forever Nothing :: Maybe ())
  print (mfilter even (Just 1), asum [Nothing, Just 1])
  print (traverse (\n -> if n < 3 then Right n else Left n) [1 ..], sum Nothing, length (Left 'a'))
  print (traverse Just (Left 'a' :: Either Char ()))
  print (parse (many letter) "ab1", parse (some letter) "1", parse (some letter) "a")
  print (parse (optional letter) "1")
  _ <- return undefined
  [] <- return "the pattern fails"
  putStrLn "not reached"
