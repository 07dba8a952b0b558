use crate::cmp::Ordering;
use crate::fmt::{self, Debug, Formatter};
use crate::intrinsics::{allocate, copy_elements, make_slice, offset};
use crate::ops::{Deref, DerefMut, Index, IndexMut};
use crate::slice::{Iter, IterMut};

pub struct Vec<T> {
    start: &mut T,
    length: usize,
    room: usize,
}

impl<T> Vec<T> {
    pub fn new() -> Self { Vec::with_capacity(0) }
    pub fn with_capacity(room: usize) -> Self { Vec { start: allocate(room), length: 0, room } }
    pub fn len(&self) -> usize { self.length }
    pub fn is_empty(&self) -> bool { self.length == 0 }
    pub fn as_slice(&self) -> &[T] { make_slice::<T, [T]>(self.start, self.length) }
    pub fn as_mut_slice(&mut self) -> &mut [T] { make_slice(self.start, self.length) }
    pub fn clear(&mut self) { self.length = 0; }
    pub fn truncate(&mut self, length: usize) { self.length = self.length.min(length); }

    pub fn reserve(&mut self, extra: usize) {
        if self.length + extra > self.room {
            self.room = if extra > self.room { self.length + extra + 3 } else { 2 * self.room };
            let start = allocate(self.room);
            copy_elements(self.start, start, self.length);
            self.start = start;
        }
    }

    pub fn push(&mut self, item: T) {
        self.reserve(1);
        *offset(self.start, self.length) = item;
        self.length += 1;
    }

    pub fn pop(&mut self) -> Option<T> {
        self.length = self.length.checked_sub(1)?;
        Some(*offset(self.start, self.length))
    }

    pub fn insert(&mut self, index: usize, item: T) {
        let length = self.length;
        assert!(index <= length, "insertion index (is {index}) should be <= len (is {length})");
        self.push(item);
        let place = offset(self.start, index);
        copy_elements(place, offset(place, 1), length - index);
        *place = item;
    }

    pub fn remove(&mut self, index: usize) -> T {
        let length = self.length;
        assert!(index < length, "removal index (is {index}) should be < len (is {length})");
        let place = offset(self.start, index);
        let item = *place;
        self.length -= 1;
        copy_elements(offset(place, 1), place, self.length - index);
        item
    }

    pub fn swap_remove(&mut self, index: usize) -> T {
        let item = self[index];
        self[index] = self[self.length - 1];
        self.length -= 1;
        item
    }

    pub fn append(&mut self, other: &mut Self) {
        self.move_in(other);
        other.clear();
    }

    /// A method of the trait `Extend` in the real library.
    pub fn extend<I: IntoIterator>(&mut self, items: I) where I::Item: Element<T> {
        for item in items {
            self.push(item.element());
        }
    }

    pub fn extend_from_slice(&mut self, items: &[T]) where T: Clone {
        for item in items {
            self.push(T::clone(item));
        }
    }

    pub fn resize(&mut self, length: usize, item: T) where T: Clone {
        self.truncate(length);
        self.move_in(&from_element(item, length - self.length));
    }

    pub fn split_off(&mut self, middle: usize) -> Self {
        let mut rest = Vec::new();
        rest.move_in(&self[middle..]);
        self.length = middle;
        rest
    }

    pub fn resize_with<F: FnMut() -> T>(&mut self, length: usize, mut f: F) {
        self.truncate(length);
        while self.length < length {
            self.push(f());
        }
    }

    pub fn drain<R: crate::ranges::Positions>(&mut self, range: R) -> Drain<T> {
        let range = range.within(self.length);
        let taken = self.split_off(range.start);
        self.move_in(&taken[range.len()..]);
        Drain(IntoIter(taken[..range.len()].iter_all()))
    }

    pub fn retain<F: FnMut(&T) -> bool>(&mut self, mut keeps: F) { self.retain_mut(|item| keeps(item)) }

    pub fn retain_mut<F: FnMut(&mut T) -> bool>(&mut self, mut keeps: F) {
        let mut kept = 0;
        for index in 0..self.length {
            if keeps(&mut self[index]) {
                self[kept] = self[index];
                kept += 1;
            }
        }
        self.length = kept;
    }

    pub fn dedup(&mut self) where T: PartialEq { self.dedup_by(|item, last| *item == *last) }

    pub fn dedup_by_key<F: FnMut(&mut T) -> K, K: PartialEq>(&mut self, mut key: F) {
        self.dedup_by(|item, last| key(item) == key(last))
    }

    pub fn dedup_by<F: FnMut(&mut T, &mut T) -> bool>(&mut self, mut repeats: F) {
        let mut kept = self.length.min(1);
        for index in 1..self.length {
            if !repeats(&mut self[index], &mut self[kept - 1]) {
                self[kept] = self[index];
                kept += 1;
            }
        }
        self.length = kept;
    }

    pub(crate) fn move_in(&mut self, items: &[T]) {
        self.reserve(items.len());
        copy_elements(items.start(), offset(self.start, self.length), items.len());
        self.length += items.len();
    }
}

/// What a `Vec<T>` can be extended with.
trait Element<T> {
    fn element(self) -> T;
}

impl<T> Element<T> for T {
    fn element(self) -> T { self }
}

impl<T: Copy> Element<T> for &T {
    fn element(self) -> T { *self }
}

/// `vec![a, b, c]`
pub(crate) fn from_array<T, const N: usize>(items: [T; N]) -> Vec<T> {
    let mut vector = Vec::with_capacity(N);
    vector.move_in(&items);
    vector
}

/// `vec![item; count]`
pub(crate) fn from_element<T: Clone>(item: T, count: usize) -> Vec<T> {
    let mut vector = Vec::with_capacity(count);
    for index in 0..count {
        *offset(vector.start, index) = if index + 1 < count { item.clone() } else { item };
    }
    vector.length = count;
    vector
}

impl<T> Deref for Vec<T> {
    type Target = [T];
    fn deref(&self) -> &[T] { make_slice::<T, [T]>(self.start, self.length) }
}

impl<T> DerefMut for Vec<T> {
    fn deref_mut(&mut self) -> &mut [T] { make_slice(self.start, self.length) }
}

impl<T> Default for Vec<T> {
    fn default() -> Self { Vec::new() }
}

impl<T: Clone> Clone for Vec<T> {
    fn clone(&self) -> Self { self.to_vec() }
}

impl<T, const N: usize> From<[T; N]> for Vec<T> {
    fn from(items: [T; N]) -> Self { from_array(items) }
}

impl<T: Clone> From<&[T]> for Vec<T> {
    fn from(items: &[T]) -> Self { items.to_vec() }
}

impl<T> crate::iter::Growing<T> for Vec<T> {
    fn grow(&mut self, item: T) { self.push(item) }
}

impl<T: Copy> crate::iter::Growing<&T> for Vec<T> {
    fn grow(&mut self, item: &T) { self.push(*item) }
}

impl<T> FromIterator<T> for Vec<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut vector = Vec::new();
        for item in items {
            vector.push(item);
        }
        vector
    }
}

impl<A: PartialEq<B>, B> PartialEq<Vec<B>> for Vec<A> {
    fn eq(&self, other: &Vec<B>) -> bool { self[..] == other[..] }
}

impl<A: PartialEq<B>, B> PartialEq<[B]> for Vec<A> {
    fn eq(&self, other: &[B]) -> bool { self[..] == other[..] }
}

impl<A: PartialEq<B>, B> PartialEq<&[B]> for Vec<A> {
    fn eq(&self, other: &&[B]) -> bool { self[..] == other[..] }
}

impl<A: PartialEq<B>, B> PartialEq<&mut [B]> for Vec<A> {
    fn eq(&self, other: &&mut [B]) -> bool { self[..] == other[..] }
}

impl<A: PartialEq<B>, B, const N: usize> PartialEq<[B; N]> for Vec<A> {
    fn eq(&self, other: &[B; N]) -> bool { self[..] == other[..] }
}

impl<A: PartialEq<B>, B, const N: usize> PartialEq<&[B; N]> for Vec<A> {
    fn eq(&self, other: &&[B; N]) -> bool { self[..] == other[..] }
}

impl<A: PartialEq<B>, B> PartialEq<Vec<B>> for [A] {
    fn eq(&self, other: &Vec<B>) -> bool { self[..] == other[..] }
}

impl<A: PartialEq<B>, B> PartialEq<Vec<B>> for &[A] {
    fn eq(&self, other: &Vec<B>) -> bool { self[..] == other[..] }
}

impl<A: PartialEq<B>, B> PartialEq<Vec<B>> for &mut [A] {
    fn eq(&self, other: &Vec<B>) -> bool { self[..] == other[..] }
}

impl<T: Eq> Eq for Vec<T> {}

impl<T: PartialOrd> PartialOrd for Vec<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> { <[T]>::partial_cmp(self, other) }
}

impl<T: Ord> Ord for Vec<T> {
    fn cmp(&self, other: &Self) -> Ordering { <[T] as Ord>::cmp(self, other) }
}

impl<T: Debug> Debug for Vec<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { <[T]>::fmt(self, f) }
}

impl<T, I> Index<I> for Vec<T> where [T]: Index<I> {
    type Output = <[T] as Index<I>>::Output;
    fn index(&self, index: I) -> &Self::Output { <[T]>::index(self, index) }
}

impl<T, I> IndexMut<I> for Vec<T> where [T]: IndexMut<I> {
    fn index_mut(&mut self, index: I) -> &mut Self::Output { <[T]>::index_mut(self, index) }
}

impl<T> IntoIterator for &Vec<T> {
    type Item = &T;
    type IntoIter = Iter<T>;
    fn into_iter(self) -> Iter<T> { self.iter() }
}

impl<T> IntoIterator for &mut Vec<T> {
    type Item = &mut T;
    type IntoIter = IterMut<T>;
    fn into_iter(self) -> IterMut<T> { self.iter_mut() }
}

pub struct IntoIter<T>(IterMut<T>);

impl<T> IntoIterator for Vec<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> { IntoIter(self.iter_all()) }
}

impl<T> Iterator for IntoIter<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { Some(*self.0.next()?) }
}

impl<T> DoubleEndedIterator for IntoIter<T> {
    fn next_back(&mut self) -> Option<T> { Some(*self.0.next_back()?) }
}

impl<T> ExactSizeIterator for IntoIter<T> {
    fn len(&self) -> usize { self.0.len() }
}

pub struct Drain<T>(IntoIter<T>);

impl<T> Iterator for Drain<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { self.0.next() }
}

impl<T> DoubleEndedIterator for Drain<T> {
    fn next_back(&mut self) -> Option<T> { self.0.next_back() }
}
