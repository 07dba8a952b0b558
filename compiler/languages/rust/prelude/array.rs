use crate::cmp::Ordering;
use crate::fmt::{self, Debug, Formatter};
use crate::ops::{Index, IndexMut, Range};
use crate::slice::{Iter, IterMut};

impl<T, const N: usize> [T; N] {
    pub fn as_slice(&self) -> &[T] { self }
    pub fn as_mut_slice(&mut self) -> &mut [T] { self }

    pub fn map<F: FnMut(T) -> U, U>(self, mut f: F) -> [U; N] {
        let mut items = self.into_iter();
        from_fn(|_| f(items.next().unwrap()))
    }
}

pub fn from_fn<T, const N: usize, F: FnMut(usize) -> T>(mut f: F) -> [T; N] {
    let mut items: [T; N];
    for index in 0..N {
        items[index] = f(index);
    }
    items
}

impl<T: Copy, const N: usize> Copy for [T; N] {}

impl<T: Clone, const N: usize> Clone for [T; N] {
    fn clone(&self) -> Self {
        let mut copy = *self;
        for index in 0..N {
            copy[index] = T::clone(&self[index]);
        }
        copy
    }
}

impl<T: Default, const N: usize> Default for [T; N] {
    fn default() -> Self {
        let mut items: Self;
        // A `match` on `N` is decided during compilation, so an empty array needs no `default`.
        match N {
            0 => {}
            _ => for index in 0..N { items[index] = T::default() },
        }
        items
    }
}

impl<A: PartialEq<B>, B, const N: usize> PartialEq<[B; N]> for [A; N] {
    fn eq(&self, other: &[B; N]) -> bool { self[..] == other[..] }
}

impl<A: PartialEq<B>, B, const N: usize> PartialEq<[B]> for [A; N] {
    fn eq(&self, other: &[B]) -> bool { self[..] == other[..] }
}

impl<A: PartialEq<B>, B, const N: usize> PartialEq<&[B]> for [A; N] {
    fn eq(&self, other: &&[B]) -> bool { self[..] == other[..] }
}

impl<A: PartialEq<B>, B, const N: usize> PartialEq<&mut [B]> for [A; N] {
    fn eq(&self, other: &&mut [B]) -> bool { self[..] == other[..] }
}

impl<A: PartialEq<B>, B, const N: usize> PartialEq<[B; N]> for [A] {
    fn eq(&self, other: &[B; N]) -> bool { self[..] == other[..] }
}

impl<A: PartialEq<B>, B, const N: usize> PartialEq<[B; N]> for &[A] {
    fn eq(&self, other: &[B; N]) -> bool { self[..] == other[..] }
}

impl<A: PartialEq<B>, B, const N: usize> PartialEq<[B; N]> for &mut [A] {
    fn eq(&self, other: &[B; N]) -> bool { self[..] == other[..] }
}

impl<T: Eq, const N: usize> Eq for [T; N] {}

impl<T: PartialOrd, const N: usize> PartialOrd for [T; N] {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> { <[T]>::partial_cmp(self, other) }
}

impl<T: Ord, const N: usize> Ord for [T; N] {
    fn cmp(&self, other: &Self) -> Ordering { <[T] as Ord>::cmp(self, other) }
}

impl<T: Debug, const N: usize> Debug for [T; N] {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { <[T]>::fmt(self, f) }
}

impl<T, I, const N: usize> Index<I> for [T; N] where [T]: Index<I> {
    type Output = <[T] as Index<I>>::Output;
    fn index(&self, index: I) -> &Self::Output { <[T]>::index(self, index) }
}

impl<T, I, const N: usize> IndexMut<I> for [T; N] where [T]: IndexMut<I> {
    fn index_mut(&mut self, index: I) -> &mut Self::Output { <[T]>::index_mut(self, index) }
}

impl<T, const N: usize> IntoIterator for &[T; N] {
    type Item = &T;
    type IntoIter = Iter<T>;
    fn into_iter(self) -> Iter<T> { self.iter() }
}

impl<T, const N: usize> IntoIterator for &mut [T; N] {
    type Item = &mut T;
    type IntoIter = IterMut<T>;
    fn into_iter(self) -> IterMut<T> { self.iter_mut() }
}

pub struct IntoIter<T, const N: usize> {
    items: [T; N],
    remaining: Range<usize>,
}

impl<T, const N: usize> IntoIterator for [T; N] {
    type Item = T;
    type IntoIter = IntoIter<T, N>;
    fn into_iter(self) -> IntoIter<T, N> { IntoIter { items: self, remaining: 0..N } }
}

impl<T, const N: usize> Iterator for IntoIter<T, N> {
    type Item = T;
    fn next(&mut self) -> Option<T> { Some(self.items[self.remaining.next()?]) }
}

impl<T, const N: usize> DoubleEndedIterator for IntoIter<T, N> {
    fn next_back(&mut self) -> Option<T> { Some(self.items[self.remaining.next_back()?]) }
}

impl<T, const N: usize> ExactSizeIterator for IntoIter<T, N> {
    fn len(&self) -> usize { self.remaining.len() }
}
