pub use crate::adapters::{Chain, Cloned, Copied, Cycle, Enumerate, Flatten, Peekable, Rev, Skip, StepBy, Take, Zip};
pub use crate::calling::{Filter, FilterMap, FlatMap, Inspect, Map, MapWhile, Scan, SkipWhile, TakeWhile};
pub use crate::sources::*;
use crate::cmp::Ordering;

#[vtable(next, size_hint, advance_by, nth)]
pub trait Iterator {
    type Item;

    fn next(&mut self) -> Option<Self::Item>;

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        for _ in 0..skipped {
            self.next()?;
        }
        self.next()
    }

    fn by_ref(&mut self) -> &mut Self where Self: Sized { self }
    fn enumerate(self) -> Enumerate<Self> where Self: Sized { Enumerate(self, 0) }
    fn take(self, count: usize) -> Take<Self> where Self: Sized { Take(self, count) }
    fn skip(self, count: usize) -> Skip<Self> where Self: Sized { Skip(self, count) }
    fn rev(self) -> Rev<Self> where Self: Sized + DoubleEndedIterator { Rev(self) }
    fn copied<T: Copy>(self) -> Copied<Self> where Self: Sized + Iterator<Item = &T> { Copied(self) }
    fn cloned<T: Clone>(self) -> Cloned<Self> where Self: Sized + Iterator<Item = &T> { Cloned(self) }
    fn sum<S: Sum<Self::Item>>(self) -> S where Self: Sized { S::sum(self) }
    fn product<P: Product<Self::Item>>(self) -> P where Self: Sized { P::product(self) }
    fn collect<C: FromIterator<Self::Item>>(self) -> C where Self: Sized { C::from_iter(self) }

    fn peekable(self) -> Peekable<Self> where Self: Sized { Peekable { inner: self, peeked: None } }
    fn cycle(self) -> Cycle<Self> where Self: Sized + Clone { Cycle { first: self.clone(), current: self } }
    fn flatten(self) -> Flatten<Self> where Self: Sized, Self::Item: IntoIterator { Flatten(self, None) }

    fn map<B, F: FnMut(Self::Item) -> B>(self, f: F) -> Map<Self, F> where Self: Sized { Map(self, f) }
    fn filter<P: FnMut(&Self::Item) -> bool>(self, accepts: P) -> Filter<Self, P> where Self: Sized { Filter(self, accepts) }
    fn filter_map<B, F: FnMut(Self::Item) -> Option<B>>(self, f: F) -> FilterMap<Self, F> where Self: Sized { FilterMap(self, f) }
    fn map_while<B, P: FnMut(Self::Item) -> Option<B>>(self, f: P) -> MapWhile<Self, P> where Self: Sized { MapWhile(self, f) }
    fn inspect<F: FnMut(&Self::Item)>(self, f: F) -> Inspect<Self, F> where Self: Sized { Inspect(self, f) }

    fn take_while<P: FnMut(&Self::Item) -> bool>(self, accepts: P) -> TakeWhile<Self, P> where Self: Sized {
        TakeWhile { inner: self, accepts, has_ended: false }
    }

    fn skip_while<P: FnMut(&Self::Item) -> bool>(self, skips: P) -> SkipWhile<Self, P> where Self: Sized {
        SkipWhile { inner: self, skips, has_started: false }
    }

    fn scan<S, B, F: FnMut(&mut S, Self::Item) -> Option<B>>(self, state: S, f: F) -> Scan<Self, S, F> where Self: Sized {
        Scan { inner: self, state, f }
    }

    fn flat_map<U: IntoIterator, F: FnMut(Self::Item) -> U>(self, f: F) -> FlatMap<Self, U, F> where Self: Sized {
        FlatMap { inner: self, f, current: None }
    }

    fn fold<B, F: FnMut(B, Self::Item) -> B>(mut self, mut total: B, mut f: F) -> B where Self: Sized {
        while let Some(item) = self.next() {
            total = f(total, item);
        }
        total
    }

    fn try_fold<B, F: FnMut(B, Self::Item) -> R, R: Try<Output = B>>(&mut self, mut total: B, mut f: F) -> R where Self: Sized {
        while let Some(item) = self.next() {
            match f(total, item).branch() {
                Ok(next) => total = next,
                Err(failure) => return failure,
            }
        }
        R::from_output(total)
    }

    fn try_for_each<F: FnMut(Self::Item) -> R, R: Try<Output = ()>>(&mut self, mut f: F) -> R where Self: Sized {
        self.try_fold((), |_, item| f(item))
    }

    fn reduce<F: FnMut(Self::Item, Self::Item) -> Self::Item>(mut self, f: F) -> Option<Self::Item> where Self: Sized {
        let first = self.next()?;
        Some(self.fold(first, f))
    }

    fn for_each<F: FnMut(Self::Item)>(mut self, mut f: F) where Self: Sized {
        while let Some(item) = self.next() {
            f(item);
        }
    }

    fn any<F: FnMut(Self::Item) -> bool>(&mut self, f: F) -> bool where Self: Sized { self.position(f).is_some() }

    fn all<F: FnMut(Self::Item) -> bool>(&mut self, mut f: F) -> bool where Self: Sized {
        while let Some(item) = self.next() {
            if !f(item) {
                return false;
            }
        }
        true
    }

    fn find<P: FnMut(&Self::Item) -> bool>(&mut self, mut accepts: P) -> Option<Self::Item> where Self: Sized {
        loop {
            let item = self.next()?;
            if accepts(&item) {
                return Some(item);
            }
        }
    }

    fn find_map<B, F: FnMut(Self::Item) -> Option<B>>(&mut self, mut f: F) -> Option<B> where Self: Sized {
        loop {
            if let Some(found) = f(self.next()?) {
                return Some(found);
            }
        }
    }

    fn position<P: FnMut(Self::Item) -> bool>(&mut self, mut accepts: P) -> Option<usize> where Self: Sized {
        let mut index = 0;
        while !accepts(self.next()?) {
            index += 1;
        }
        Some(index)
    }

    fn rposition<P: FnMut(Self::Item) -> bool>(&mut self, mut accepts: P) -> Option<usize>
    where
        Self: Sized + ExactSizeIterator + DoubleEndedIterator,
    {
        while !accepts(self.next_back()?) {}
        Some(self.len())
    }

    fn partition<C: Growing<Self::Item>, F: FnMut(&Self::Item) -> bool>(self, mut f: F) -> (C, C) where Self: Sized {
        let (mut accepted, mut others) = (C::default(), C::default());
        for item in self {
            if f(&item) { accepted.grow(item) } else { others.grow(item) }
        }
        (accepted, others)
    }

    fn unzip<A, B, L: Growing<A>, R: Growing<B>>(self) -> (L, R) where Self: Sized + Iterator<Item = (A, B)> {
        let (mut lefts, mut rights) = (L::default(), R::default());
        for (left, right) in self {
            lefts.grow(left);
            rights.grow(right);
        }
        (lefts, rights)
    }

    fn max_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(self, mut compare: F) -> Option<Self::Item> where Self: Sized {
        self.reduce(|best, item| if compare(&best, &item).is_gt() { best } else { item })
    }

    fn min_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(self, mut compare: F) -> Option<Self::Item> where Self: Sized {
        self.reduce(|best, item| if compare(&best, &item).is_gt() { item } else { best })
    }

    fn max_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, mut key: F) -> Option<Self::Item> where Self: Sized {
        Some(self.map(|item| (key(&item), item)).max_by(|a, b| K::cmp(&a.0, &b.0))?.1)
    }

    fn min_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, mut key: F) -> Option<Self::Item> where Self: Sized {
        Some(self.map(|item| (key(&item), item)).min_by(|a, b| K::cmp(&a.0, &b.0))?.1)
    }

    fn step_by(self, step: usize) -> StepBy<Self> where Self: Sized {
        assert!(step != 0);
        StepBy { inner: self, gap: step - 1, has_started: false }
    }

    fn zip<U: IntoIterator>(self, other: U) -> Zip<Self, U::IntoIter> where Self: Sized {
        Zip(self, other.into_iter())
    }

    fn chain<U: IntoIterator<Item = Self::Item>>(self, other: U) -> Chain<Self, U::IntoIter>
    where
        Self: Sized,
    {
        Chain(Some(self), other.into_iter())
    }

    fn count(self) -> usize where Self: Sized {
        let mut count = 0;
        for _ in self {
            count += 1;
        }
        count
    }

    fn last(self) -> Option<Self::Item> where Self: Sized {
        let mut last = None;
        for item in self {
            last = Some(item);
        }
        last
    }

    fn max(mut self) -> Option<Self::Item> where Self: Sized, Self::Item: Ord {
        let mut best = self.next()?;
        for item in self {
            if Ord::cmp(&best, &item).is_le() {
                best = item;
            }
        }
        Some(best)
    }

    fn min(mut self) -> Option<Self::Item> where Self: Sized, Self::Item: Ord {
        let mut best = self.next()?;
        for item in self {
            if Ord::cmp(&best, &item).is_gt() {
                best = item;
            }
        }
        Some(best)
    }
}

/// What `partition` and its kin can fill. The real ones take whatever has `Extend`.
#[partial]
pub(crate) trait Growing<A>: Default {
    fn grow(&mut self, item: A);
}

/// What `try_fold` can stop at.
#[partial]
trait Try: Sized {
    type Output;
    fn from_output(output: Self::Output) -> Self;
    fn branch(self) -> Result<Self::Output, Self>;
}

impl<T> Try for Option<T> {
    type Output = T;
    fn from_output(output: T) -> Self { Some(output) }
    fn branch(self) -> Result<T, Self> { self.ok_or(None) }
}

impl<T, E> Try for Result<T, E> {
    type Output = T;
    fn from_output(output: T) -> Self { Ok(output) }
    fn branch(self) -> Result<T, Self> { self.map_err(Err) }
}

#[partial]
#[vtable(next_back, advance_back_by, nth_back)]
pub trait DoubleEndedIterator: Iterator {
    fn next_back(&mut self) -> Option<Self::Item>;

    fn rfind<P: FnMut(&Self::Item) -> bool>(&mut self, mut accepts: P) -> Option<Self::Item> where Self: Sized {
        loop {
            let item = self.next_back()?;
            if accepts(&item) {
                return Some(item);
            }
        }
    }

    fn rfold<B, F: FnMut(B, Self::Item) -> B>(self, total: B, f: F) -> B where Self: Sized { self.rev().fold(total, f) }
}

#[partial]
#[vtable(len, is_empty)]
pub trait ExactSizeIterator: Iterator {
    fn len(&self) -> usize {
        crate::panic::unsupported("the length of an iterator that the program defines")
    }
}

#[partial]
pub trait IntoIterator {
    type Item;
    type IntoIter: Iterator<Item = Self::Item>;
    fn into_iter(self) -> Self::IntoIter;
}

#[partial]
pub trait FromIterator<A>: Sized {
    fn from_iter<I: IntoIterator<Item = A>>(items: I) -> Self;
}

#[partial]
pub trait Sum<A = Self>: Sized {
    fn sum<I: Iterator<Item = A>>(items: I) -> Self;
}

#[partial]
pub trait Product<A = Self>: Sized {
    fn product<I: Iterator<Item = A>>(items: I) -> Self;
}

impl<I: Iterator> IntoIterator for I {
    type Item = I::Item;
    type IntoIter = I;
    fn into_iter(self) -> I { self }
}

impl<I: Iterator + ?Sized> Iterator for &mut I {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> { I::next(*self) }
}

impl<I: DoubleEndedIterator + ?Sized> DoubleEndedIterator for &mut I {
    fn next_back(&mut self) -> Option<I::Item> { I::next_back(*self) }
}

#[each(numbers)]
impl Sum for Each {
    fn sum<I: Iterator<Item = Each>>(items: I) -> Self {
        // For floats, only the negative zero leaves every value as it is.
        let mut total = -0.0 as Self;
        for item in items {
            total += item;
        }
        total
    }
}

#[each(numbers)]
impl Sum<&Each> for Each {
    fn sum<I: Iterator<Item = &Each>>(items: I) -> Self { items.copied().sum() }
}

#[each(numbers)]
impl Product for Each {
    fn product<I: Iterator<Item = Each>>(items: I) -> Self {
        let mut total = 1u8 as Self;
        for item in items {
            total *= item;
        }
        total
    }
}

#[each(numbers)]
impl Product<&Each> for Each {
    fn product<I: Iterator<Item = &Each>>(items: I) -> Self { items.copied().product() }
}
