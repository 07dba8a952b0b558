use crate::cmp::Ordering;
use crate::fmt::{self, Debug, Formatter};
use crate::intrinsics::{make_slice, offset, slice_length, slice_start};
use crate::ops::{Index, IndexMut, Range};
use crate::ranges::Positions;

impl<T> [T] {
    pub const fn len(&self) -> usize { slice_length(self) }
    pub const fn is_empty(&self) -> bool { slice_length(self) == 0 }
    pub fn iter(&self) -> Iter<T> { Iter(self.iter_all()) }
    pub fn iter_mut(&mut self) -> IterMut<T> { self.iter_all() }
    pub fn first(&self) -> Option<&T> { self.iter().next() }
    pub fn last(&self) -> Option<&T> { self.iter().next_back() }
    pub fn first_mut(&mut self) -> Option<&mut T> { self.iter_mut().next() }
    pub fn last_mut(&mut self) -> Option<&mut T> { self.iter_mut().next_back() }
    pub fn split_at(&self, middle: usize) -> (&[T], &[T]) { (&self[..middle], &self[middle..]) }
    pub fn split_first(&self) -> Option<(&T, &[T])> { Some((self.first()?, &self[1..])) }
    pub fn split_last(&self) -> Option<(&T, &[T])> { Some((self.last()?, &self[..self.len() - 1])) }
    pub fn swap(&mut self, a: usize, b: usize) { crate::mem::swap(&mut self[a], &mut self[b]) }
    pub fn to_vec(&self) -> Vec<T> where T: Clone { self.iter().cloned().collect() }

    pub fn get<I: Position>(&self, index: I) -> Option<&T> {
        let index = index.position();
        if index < self.len() { Some(&self[index]) } else { None }
    }

    pub fn get_mut<I: Position>(&mut self, index: I) -> Option<&mut T> {
        Some(offset(self.get(index)?, 0))
    }

    pub fn split_at_mut(&mut self, middle: usize) -> (&mut [T], &mut [T]) {
        (&mut self[..middle], &mut self[middle..])
    }

    pub fn windows(&self, size: usize) -> Windows<T> {
        assert!(size != 0, "window size must be non-zero");
        Windows(self, size)
    }

    pub fn chunks(&self, size: usize) -> Chunks<T> {
        assert!(size != 0, "chunk size must be non-zero");
        Chunks(self, size)
    }

    pub fn contains(&self, wanted: &T) -> bool where T: PartialEq {
        for item in self {
            if *item == *wanted {
                return true;
            }
        }
        false
    }

    pub fn reverse(&mut self) {
        for index in 0..self.len() / 2 {
            self.swap(index, self.len() - 1 - index);
        }
    }

    pub fn fill(&mut self, value: T) where T: Clone {
        for (remaining, item) in (0..self.len()).rev().zip(self) {
            *item = if remaining > 0 { value.clone() } else { value };
        }
    }

    pub fn copy_from_slice(&mut self, source: &[T]) where T: Copy {
        assert!(self.len() == source.len(), "the two slices differ in length");
        crate::intrinsics::copy_elements(source.start(), self.start(), self.len());
    }

    pub fn starts_with(&self, prefix: &[T]) -> bool where T: PartialEq {
        prefix.len() <= self.len() && *prefix == self[..prefix.len()]
    }

    pub fn concat(&self) -> String where T: Text { self.join("") }

    pub fn join(&self, separator: &str) -> String where T: Text {
        let mut joined = String::new();
        for (index, part) in self.iter().enumerate() {
            joined.push_str(if index > 0 { separator } else { "" });
            joined.push_str(part.text());
        }
        joined
    }

    pub(crate) fn start(&self) -> &mut T { slice_start(self) }

    pub(crate) fn iter_all(&self) -> IterMut<T> { IterMut { front: self.start(), count: self.len() } }

    // These two do not check, so that printing does not need the code that reports a bad range.
    pub(crate) fn before(&self, end: usize) -> &mut [T] { make_slice(self.start(), end) }

    pub(crate) fn after(&self, start: usize) -> &mut [T] {
        make_slice(offset(slice_start::<T, [T]>(self), start), slice_length(self) - start)
    }

    fn part(&self, Range { start, end }: Range<usize>) -> &mut [T] {
        make_slice(offset(self.start(), start), end - start)
    }
}

/// What `join` takes.
#[partial]
trait Text {
    fn text(&self) -> &str;
}

impl Text for &str {
    fn text(&self) -> &str { self }
}

impl Text for String {
    fn text(&self) -> &str { self }
}

/// What `get` takes.
#[partial]
trait Position {
    fn position(self) -> usize;
}

impl Position for usize {
    fn position(self) -> usize { self }
}

impl<T> Index<usize> for [T] {
    type Output = T;
    fn index(&self, index: usize) -> &T { &self[index] }
}

impl<T> IndexMut<usize> for [T] {
    fn index_mut(&mut self, index: usize) -> &mut T { &mut self[index] }
}

impl<T, R: Positions> Index<R> for [T] {
    type Output = [T];
    fn index(&self, range: R) -> &[T] { self.part(range.within(self.len())) }
}

impl<T, R: Positions> IndexMut<R> for [T] {
    fn index_mut(&mut self, range: R) -> &mut [T] { self.part(range.within(self.len())) }
}

impl<A: PartialEq<B>, B> PartialEq<[B]> for [A] {
    fn eq(&self, other: &[B]) -> bool {
        if self.len() != other.len() {
            return false;
        }
        for index in 0..self.len() {
            if self[index] != other[index] {
                return false;
            }
        }
        true
    }
}

impl<T: Eq> Eq for [T] {}

impl<T: PartialOrd> PartialOrd for [T] {
    fn partial_cmp(&self, other: &[T]) -> Option<Ordering> {
        for index in 0..self.len().min(other.len()) {
            match T::partial_cmp(&self[index], &other[index]) {
                Some(Ordering::Equal) => {}
                order => return order,
            }
        }
        self.len().partial_cmp(&other.len())
    }
}

impl<T: Ord> Ord for [T] {
    fn cmp(&self, other: &[T]) -> Ordering {
        for index in 0..self.len().min(other.len()) {
            match T::cmp(&self[index], &other[index]) {
                Ordering::Equal => {}
                order => return order,
            }
        }
        self.len().cmp(&other.len())
    }
}

impl<T: Debug> Debug for [T] {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_list().entries(self).finish() }
}

pub struct IterMut<T> {
    front: &mut T,
    count: usize,
}

impl<T> Iterator for IterMut<T> {
    type Item = &mut T;

    fn next(&mut self) -> Option<&mut T> {
        if self.count == 0 {
            return None;
        }
        let item = self.front;
        self.front = offset(item, 1);
        self.count -= 1;
        Some(item)
    }
}

impl<T> DoubleEndedIterator for IterMut<T> {
    fn next_back(&mut self) -> Option<&mut T> {
        self.count = self.count.checked_sub(1)?;
        Some(offset(self.front, self.count))
    }
}

impl<T> ExactSizeIterator for IterMut<T> {
    fn len(&self) -> usize { self.count }
}

pub struct Iter<T>(IterMut<T>);

impl<T> Clone for Iter<T> {
    fn clone(&self) -> Self { *self }
}

impl<T> Iterator for Iter<T> {
    type Item = &T;
    fn next(&mut self) -> Option<&T> { Some(self.0.next()?) }
}

impl<T> DoubleEndedIterator for Iter<T> {
    fn next_back(&mut self) -> Option<&T> { Some(self.0.next_back()?) }
}

impl<T> ExactSizeIterator for Iter<T> {
    fn len(&self) -> usize { self.0.count }
}

impl<T> IntoIterator for &[T] {
    type Item = &T;
    type IntoIter = Iter<T>;
    fn into_iter(self) -> Iter<T> { self.iter() }
}

impl<T> IntoIterator for &mut [T] {
    type Item = &mut T;
    type IntoIter = IterMut<T>;
    fn into_iter(self) -> IterMut<T> { self.iter_mut() }
}

pub struct Windows<T>(&[T], usize);

impl<T> Iterator for Windows<T> {
    type Item = &[T];

    fn next(&mut self) -> Option<&[T]> {
        if self.0.len() < self.1 {
            return None;
        }
        let window = &self.0[..self.1];
        self.0 = &self.0[1..];
        Some(window)
    }
}

pub struct Chunks<T>(&[T], usize);

impl<T> Iterator for Chunks<T> {
    type Item = &[T];

    fn next(&mut self) -> Option<&[T]> {
        let (chunk, rest) = self.0.split_at(self.1.min(self.0.len()));
        self.0 = rest;
        if chunk.is_empty() { None } else { Some(chunk) }
    }
}
