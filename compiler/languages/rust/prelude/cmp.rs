#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ordering {
    Less = -1,
    Equal = 0,
    Greater = 1,
}

use self::Ordering::{Equal, Greater, Less};

impl Ordering {
    pub fn is_eq(self) -> bool { matches!(self, Equal) }
    pub fn is_ne(self) -> bool { !matches!(self, Equal) }
    pub fn is_lt(self) -> bool { matches!(self, Less) }
    pub fn is_gt(self) -> bool { matches!(self, Greater) }
    pub fn is_le(self) -> bool { !matches!(self, Greater) }
    pub fn is_ge(self) -> bool { !matches!(self, Less) }
    pub fn then(self, other: Self) -> Self { if self.is_eq() { other } else { self } }
    pub fn then_with<F: FnOnce() -> Self>(self, other: F) -> Self { if self.is_eq() { other() } else { self } }

    pub fn reverse(self) -> Self {
        match self {
            Less => Greater,
            Equal => Equal,
            Greater => Less,
        }
    }
}

pub trait PartialEq<Rhs: ?Sized = Self> {
    fn eq(&self, other: &Rhs) -> bool;
    fn ne(&self, other: &Rhs) -> bool { !self.eq(other) }
}

pub trait Eq: PartialEq {}

#[vtable(partial_cmp, lt, le, gt, ge, __chaining_lt, __chaining_le, __chaining_gt, __chaining_ge)]
pub trait PartialOrd<Rhs: ?Sized = Self>: PartialEq<Rhs> {
    fn partial_cmp(&self, other: &Rhs) -> Option<Ordering>;
    fn lt(&self, other: &Rhs) -> bool { matches!(self.partial_cmp(other), Some(Less)) }
    fn le(&self, other: &Rhs) -> bool { matches!(self.partial_cmp(other), Some(Less | Equal)) }
    fn gt(&self, other: &Rhs) -> bool { matches!(self.partial_cmp(other), Some(Greater)) }
    fn ge(&self, other: &Rhs) -> bool { matches!(self.partial_cmp(other), Some(Greater | Equal)) }
}

/// Like the real ones, `max`, `min` and `clamp` go through `partial_cmp`, not `cmp`.
pub trait Ord: Eq + PartialOrd {
    fn cmp(&self, other: &Self) -> Ordering;
    fn max(self, other: Self) -> Self where Self: Sized { if other < self { self } else { other } }
    fn min(self, other: Self) -> Self where Self: Sized { if other < self { other } else { self } }

    fn clamp(self, min: Self, max: Self) -> Self where Self: Sized {
        assert!(min <= max);
        if self < min { min } else if self > max { max } else { self }
    }
}

pub fn max<T: Ord>(first: T, second: T) -> T { first.max(second) }
pub fn min<T: Ord>(first: T, second: T) -> T { first.min(second) }

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reverse<T>(pub T);

impl<T: PartialOrd> PartialOrd for Reverse<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> { T::partial_cmp(&other.0, &self.0) }
    fn lt(&self, other: &Self) -> bool { other.0 < self.0 }
    fn le(&self, other: &Self) -> bool { other.0 <= self.0 }
    fn gt(&self, other: &Self) -> bool { other.0 > self.0 }
    fn ge(&self, other: &Self) -> bool { other.0 >= self.0 }
}

impl<T: Ord> Ord for Reverse<T> {
    fn cmp(&self, other: &Self) -> Ordering { T::cmp(&other.0, &self.0) }
}

#[each(numbers, bool, char)]
impl PartialEq for Each {
    fn eq(&self, other: &Self) -> bool { *self == *other }
    fn ne(&self, other: &Self) -> bool { *self != *other }
}

#[each(numbers, bool, char)]
impl PartialOrd for Each {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        if *self < *other {
            Some(Less)
        } else if *self > *other {
            Some(Greater)
        } else if *self == *other {
            Some(Equal)
        } else {
            None
        }
    }

    fn lt(&self, other: &Self) -> bool { *self < *other }
    fn le(&self, other: &Self) -> bool { *self <= *other }
    fn gt(&self, other: &Self) -> bool { *self > *other }
    fn ge(&self, other: &Self) -> bool { *self >= *other }
}

#[each(integers, bool, char)]
impl Eq for Each {}

#[each(integers, bool, char)]
impl Ord for Each {
    fn cmp(&self, other: &Self) -> Ordering {
        if *self < *other { Less } else if *self > *other { Greater } else { Equal }
    }
}

impl<A: PartialEq<B> + ?Sized, B: ?Sized> PartialEq<&B> for &A {
    fn eq(&self, other: &&B) -> bool { **self == **other }
}

impl<A: PartialEq<B> + ?Sized, B: ?Sized> PartialEq<&mut B> for &mut A {
    fn eq(&self, other: &&mut B) -> bool { **self == **other }
}

impl<A: PartialEq<B> + ?Sized, B: ?Sized> PartialEq<&mut B> for &A {
    fn eq(&self, other: &&mut B) -> bool { **self == **other }
}

impl<A: PartialEq<B> + ?Sized, B: ?Sized> PartialEq<&B> for &mut A {
    fn eq(&self, other: &&B) -> bool { **self == **other }
}

impl<A: PartialOrd<B> + ?Sized, B: ?Sized> PartialOrd<&B> for &A {
    fn partial_cmp(&self, other: &&B) -> Option<Ordering> { A::partial_cmp(*self, *other) }
    fn lt(&self, other: &&B) -> bool { **self < **other }
    fn le(&self, other: &&B) -> bool { **self <= **other }
    fn gt(&self, other: &&B) -> bool { **self > **other }
    fn ge(&self, other: &&B) -> bool { **self >= **other }
}

impl<A: PartialOrd<B> + ?Sized, B: ?Sized> PartialOrd<&mut B> for &mut A {
    fn partial_cmp(&self, other: &&mut B) -> Option<Ordering> { A::partial_cmp(*self, *other) }
}

impl<A: Eq + ?Sized> Eq for &A {}
impl<A: Eq + ?Sized> Eq for &mut A {}

impl<A: Ord + ?Sized> Ord for &A {
    fn cmp(&self, other: &Self) -> Ordering { A::cmp(*self, *other) }
}

impl<A: Ord + ?Sized> Ord for &mut A {
    fn cmp(&self, other: &Self) -> Ordering { A::cmp(*self, *other) }
}
