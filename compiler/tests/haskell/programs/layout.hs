-- Braces and semicolons, in place of indentation.
module Main where
  import Data.Char ( toUpper , isAlpha , )

  class Greeter a where { greet :: a -> String ; greet _ = "hi" } ;
  instance Greeter Bool where { } ;
  instance Greeter Char where { greet c = [toUpper c] ; }

  shout :: Greeter a
        => a
        -> String
  shout x = let a = greet x; b = "!"
                c = b ++ b
            in a ++ c

  classify n = case n of { 0 -> "zero"
  ; _ | n < 0, even n -> "even debt"
      | let m = n * n, m > 50 -> "large"
  ; _ -> "other" }

  main = do { putStrLn (shout True) ; ; putStrLn (shout 'x')
            ; let { xs = map classify [0, -2, 8, 1] }
            ; print (filter (all isAlpha) xs) }
