#!/usr/bin/env runghc
#!| a second one {-
{- {- -} {-# LANGUAGE GADTs #-} -}
{-# LANGUAGE LambdaCase #-}
{--}
x --> y = x ++ y
{-# INLINE (-->) #-}
x |-- y = y ++ x --- {-
prime' a' = [a', '"', '-', '\'']
{- " -}
main = {- a -} do {- b -} putStrLn ("{-" --> "--" |-- prime' '{')
                          putStrLn ((\case { 0 -> "a\
                            \--\"--" }) (length []))
