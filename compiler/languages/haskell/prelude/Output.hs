-- An action is a function, and it runs each time that a call of it is evaluated.

newtype IO a = Action (() -> Outcome a)

-- The box lets an action finish without its result being evaluated.
data Outcome a = Outcome a

perform :: IO a -> Outcome a
perform (Action run) = run ()

runMain :: IO a -> ()
runMain action = case perform action of Outcome _ -> ()

instance Functor IO where
  fmap f action = Action (\_ -> case perform action of Outcome x -> Outcome (f x))

instance Applicative IO where
  pure x = Action (\_ -> Outcome x)
  (<*>) = ap
  liftA2 = liftM2
  first *> second = Action (\_ -> case perform first of Outcome _ -> perform second)

instance Monad IO where
  action >>= next = Action (\_ -> case perform action of Outcome x -> perform (next x))
  (>>) = (*>)

instance MonadFail IO where
  fail message = Action (\_ -> error ("user error (" ++ message ++ ")"))

instance Semigroup a => Semigroup (IO a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (IO a) where
  mempty = pure mempty

putChar :: Char -> IO ()
putChar c = putStr [c]

putStr, putStrLn :: String -> IO ()
putStr text = Action (\_ -> writeBlocks text)
putStrLn text = Action (\_ -> case writeBlocks text of Outcome _ -> writeBlocks "\n")

print :: Show a => a -> IO ()
print x = putStrLn (show x)

-- GHC evaluates a block of characters before it writes any of them to a file or a pipe. So a
-- string that fails part of the way loses its last block.
writeBlocks :: String -> Outcome ()
writeBlocks text = evaluate (machineWord 0) text
  where
    evaluate _ [] = case writeAll writeOutputChar text of () -> Outcome ()
    evaluate done rest@(c : cs)
      | machineWordBelow (machineWord 2046) done = case writeAll writeOutputChar (take 2047 text) of () -> writeBlocks rest
      | isSurrogate c = error "<stdout>: commitBuffer: invalid argument (invalid character)"
      | otherwise = evaluate (machineStep done 1) cs
    isSurrogate c = between '\xD800' '\xDFFF' c

writeAll :: (Char -> ()) -> String -> ()
writeAll _ [] = ()
writeAll write (c : cs) = case write c of () -> writeAll write cs
