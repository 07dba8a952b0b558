{-# LANGUAGE InstanceSigs, KindSignatures, TupleSections #-}
import Control.Monad (ap, liftM, when, unless, forM_)

newtype Identity a = Identity { runIdentity :: a }
newtype StateT s (m :: * -> *) a = StateT { runStateT :: s -> m (a, s) }
newtype MaybeT m a = MaybeT { runMaybeT :: m (Maybe a) }

instance Functor Identity where fmap = liftM
instance Applicative Identity where { pure = Identity; (<*>) = ap }
instance Monad Identity where Identity a >>= f = f a

instance Monad m => Functor (StateT s m) where fmap = liftM
instance Monad m => Applicative (StateT s m) where
  pure a = StateT (return . (a,))
  (<*>) = ap
instance Monad m => Monad (StateT s m) where
  (>>=) :: StateT s m a -> (a -> StateT s m b) -> StateT s m b
  StateT g >>= f = StateT $ \s -> do
    (a, s') <- g s
    runStateT (f a) s'

instance Functor m => Functor (MaybeT m) where fmap f = MaybeT . fmap (fmap f) . runMaybeT
instance Monad m => Applicative (MaybeT m) where
  pure = MaybeT . pure . Just
  (<*>) = ap
instance Monad m => Monad (MaybeT m) where
  m >>= f = MaybeT $ runMaybeT m >>= maybe (pure Nothing) (runMaybeT . f)
instance Monad m => MonadFail (MaybeT m) where fail _ = MaybeT (pure Nothing)

class MonadTrans t where
  lift :: Monad m => m a -> t m a

instance MonadTrans (StateT s) where lift m = StateT $ \s -> fmap (, s) m
instance MonadTrans MaybeT where lift = MaybeT . fmap Just

class Monad m => MonadLog m where
  say :: Show a => a -> m ()

instance MonadLog IO where say = print
instance MonadLog Identity where say _ = return ()
instance MonadLog m => MonadLog (StateT s m) where say = lift . say
instance MonadLog m => MonadLog (MaybeT m) where say = lift . say

pop :: MonadLog m => MaybeT (StateT [Int] m) Int
pop = do
  x : _ <- lift (StateT (\s -> return (s, drop 1 s)))
  when (x > 1) $ say ("popped", x)
  return x

main :: IO ()
main = forM_ [[1, 2, 3], [5]] $ \stack -> do
  let quiet = runIdentity (runStateT (runMaybeT ((+) <$> pop <*> pop)) stack)
  loud <- runStateT (runMaybeT ((+) <$> pop <*> pop)) stack
  unless (loud /= quiet) (print loud)
