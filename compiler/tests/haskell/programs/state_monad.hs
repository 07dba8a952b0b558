newtype State s a = State { runState :: s -> (a, s) }

instance Functor (State s) where
  fmap f m = State $ \s -> let (a, s') = runState m s in (f a, s')

instance Applicative (State s) where
  pure a = State $ \s -> (a, s)
  mf <*> mx = do { f <- mf; x <- mx; return (f x) }

instance Monad (State s) where
  return = pure
  m >>= k = State $ \s ->
    let (a, s') = runState m s
    in  runState (k a) s'

get :: State s s
get = State (\s -> (s, s))

put :: s -> State s ()
put s = State (const ((), s))

modify f = get >>= put . f

evalState m = fst . runState m

data Tree a = Leaf a | Node (Tree a) (Tree a) deriving Show

fresh :: Enum s => State s s
fresh = do n <- get
           modify succ
           return n

label :: Enum s => Tree a -> State s (Tree (s, a))
label (Leaf x)   = do
  n <- fresh
  pure $ Leaf (n, x)
label (Node l r) = Node <$> label l <*> label r

whileM :: Monad m => m Bool -> m () -> m ()
whileM test body = do
  ok <- test
  if ok
  then body >> whileM test body
  else return ()

collatz :: State (Int, Int) ()
collatz = whileM ((/= 1) . fst <$> get) $ do
  (n, steps) <- get
  let next | even n    = n `div` 2
           | otherwise = 3 * n + 1
  put (next, steps + 1)

main = do
  print $ evalState (label (Node (Node (Leaf "a") (Leaf "b")) (Leaf "c"))) 'x'
  print $ runState collatz (27, 0)
  print $ runState (mapM (\x -> modify (+ x) *> get) [1, 2, 3]) 0
