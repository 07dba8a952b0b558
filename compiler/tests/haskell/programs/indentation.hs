module Main
  ( main
  , Container(empty, insert)
  )
where

class Container f
  where
    empty  :: f a
    insert :: a -> f a -> f a
    toL
      :: f a
      -> [a]

newtype Stack a = Stack [a]
data Queue a =
  Queue [a] [a]

instance Container Stack
  where empty = Stack []
        insert x (Stack xs) = Stack (x:xs)
        toL (Stack xs) = xs

instance
    Container Queue where
 empty = Queue [] []
 insert x (Queue f b) =
   Queue f
     (x : b)
-- a comment in the first column
 toL (Queue f b) = f ++ reverse b

fill :: Container f => [a] -> f a
fill = foldr insert empty
  where

bmi weight height
  | value <= thin = "thin"
  | value <= fine = "fine"
  | otherwise     = "other"
  where value = weight / height ^ 2
        (thin, fine) = (18.5, 25.0)

describe xs = "It is " ++ case xs of [] -> "empty."
                                     [_] -> "single."
                                     _ -> "longer."

main :: IO ()
main = do
  let
    stack = fill "abc" :: Stack Char
    queue :: Queue Char
    queue = fill "abc"
  putStrLn
    $  toL stack
    ++ toL queue
  if null (toL stack) then do
    putStrLn "nothing"
  else do
    putStrLn (bmi 70 1.8)
    putStrLn (describe [()])
  let a = 1; b = 2 in print (a + b)
  case toL queue of
    c : _ -> do
      print c
    [] -> return ()
  finish
  where
  finish = print [ y | Just x <- [Just 1, Nothing], let y = x + z
                                                        z = 1 ]
