//! Sorting a slice, and searching a sorted one.

use crate::cmp::Ordering;
use crate::intrinsics::{allocate, copy_elements, make_slice};

/// Up to this many items, the real sorts go by insertion too, and so make the same comparisons.
const FEW: usize = 20;

impl<T> [T] {
    pub fn sort(&mut self) where T: Ord { self.sort_with(&mut T::lt) }

    pub fn sort_by<F: FnMut(&T, &T) -> Ordering>(&mut self, mut compare: F) {
        self.sort_with(&mut |a, b| compare(a, b).is_lt())
    }

    pub fn sort_by_key<K: Ord, F: FnMut(&T) -> K>(&mut self, mut key: F) {
        self.sort_with(&mut |a, b| key(a) < key(b))
    }

    /// The order of equal items is unspecified, so this is only for types where it cannot show.
    pub fn sort_unstable(&mut self) where T: Ord + Indistinguishable { self.sort() }

    pub fn sort_unstable_by<F: FnMut(&T, &T) -> Ordering>(&mut self, mut compare: F) {
        self.sort_without_ties(&mut |a, b| compare(a, b).is_lt())
    }

    pub fn sort_unstable_by_key<K: Ord, F: FnMut(&T) -> K>(&mut self, mut key: F) {
        self.sort_without_ties(&mut |a, b| key(a) < key(b))
    }

    pub fn binary_search(&self, wanted: &T) -> Result<usize, usize> where T: Ord {
        self.binary_search_by(|item| T::cmp(item, wanted))
    }

    pub fn binary_search_by_key<K: Ord, F: FnMut(&T) -> K>(&self, wanted: &K, mut key: F) -> Result<usize, usize> {
        self.binary_search_by(|item| K::cmp(&key(item), wanted))
    }

    /// Like the real one, it narrows down to one item without stopping at a match.
    pub fn binary_search_by<F: FnMut(&T) -> Ordering>(&self, mut compare: F) -> Result<usize, usize> {
        let (mut start, mut count) = (0, self.len());
        if count == 0 {
            return Err(0);
        }
        while count > 1 {
            let half = count / 2;
            if compare(&self[start + half]).is_le() {
                start += half;
            }
            count -= half;
        }
        match compare(&self[start]) {
            Ordering::Less => Err(start + 1),
            Ordering::Equal => Ok(start),
            Ordering::Greater => Err(start),
        }
    }

    pub fn partition_point<P: FnMut(&T) -> bool>(&self, mut is_before: P) -> usize {
        let side = |item: &T| if is_before(item) { Ordering::Less } else { Ordering::Greater };
        self.binary_search_by(side).unwrap_or_else(|index| index)
    }

    fn sort_without_ties<F: FnMut(&T, &T) -> bool>(&mut self, is_less: &mut F) {
        self.sort_with(is_less);
        if self.len() > FEW && self.windows(2).any(|pair| !is_less(&pair[0], &pair[1])) {
            crate::panic::unsupported("the order of ties in an unstable sort of more than 20 items");
        }
    }

    /// Stable.
    fn sort_with<F: FnMut(&T, &T) -> bool>(&mut self, is_less: &mut F) {
        let spare = if self.len() > FEW { self.len() / 2 } else { 0 };
        self.merge_sort(make_slice(allocate::<T>(spare), spare), is_less);
    }

    fn merge_sort<F: FnMut(&T, &T) -> bool>(&mut self, spare: &mut [T], is_less: &mut F) {
        if self.len() <= FEW {
            return self.insertion_sort(is_less);
        }
        let middle = self.len() / 2;
        self[..middle].merge_sort(spare, is_less);
        self[middle..].merge_sort(spare, is_less);
        copy_elements(self.start(), spare.start(), middle);
        let (mut left, mut right) = (0, middle);
        while left < middle {
            let target = left + right - middle;
            if right < self.len() && is_less(&self[right], &spare[left]) {
                self[target] = self[right];
                right += 1;
            } else {
                self[target] = spare[left];
                left += 1;
            }
        }
    }

    fn insertion_sort<F: FnMut(&T, &T) -> bool>(&mut self, is_less: &mut F) {
        for sorted in 1..self.len() {
            let mut index = sorted;
            while index > 0 && is_less(&self[index], &self[index - 1]) {
                self.swap(index, index - 1);
                index -= 1;
            }
        }
    }
}

#[partial]
trait Indistinguishable {}

#[each(integers, bool, char)]
impl Indistinguishable for Each {}
impl Indistinguishable for &str {}
impl Indistinguishable for String {}
