{-# LANGUAGE FlexibleContexts #-}
-- A given is used even where an instance would do.
module GivenBeatsInstance where

whole :: Eq [a] => a -> Bool
whole x = [x] == [x] && [[x]] == []

selected :: Ord (Maybe a) => a -> Bool
selected x = Just x == Nothing

applied :: (Show (f a), Functor f) => f a -> String
applied = show . fmap id

use = (whole 'c', selected True, applied [()])
