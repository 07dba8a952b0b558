pub use crate::ranges::{Range, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};

pub trait Neg {
    type Output;
    fn neg(self) -> Self::Output;
}

pub trait Not {
    type Output;
    fn not(self) -> Self::Output;
}

pub trait Deref {
    type Target: ?Sized;
    fn deref(&self) -> &Self::Target;
}

pub trait DerefMut: Deref {
    fn deref_mut(&mut self) -> &mut Self::Target;
}

pub trait Index<I: ?Sized> {
    type Output: ?Sized;
    fn index(&self, index: I) -> &Self::Output;
}

pub trait IndexMut<I: ?Sized>: Index<I> {
    fn index_mut(&mut self, index: I) -> &mut Self::Output;
}

#[each(signed, floats)]
impl Neg for Each {
    type Output = Each;
    fn neg(self) -> Each { -self }
}

#[each(signed, floats)]
impl Neg for &Each {
    type Output = Each;
    fn neg(self) -> Each { -*self }
}

#[each(integers, bool)]
impl Not for Each {
    type Output = Each;
    fn not(self) -> Each { !self }
}

#[each(integers, bool)]
impl Not for &Each {
    type Output = Each;
    fn not(self) -> Each { !*self }
}

impl<T: ?Sized> Deref for &T {
    type Target = T;
    fn deref(&self) -> &T { *self }
}

impl<T: ?Sized> Deref for &mut T {
    type Target = T;
    fn deref(&self) -> &T { *self }
}

impl<T: ?Sized> DerefMut for &mut T {
    fn deref_mut(&mut self) -> &mut T { *self }
}

/// How far to shift. An amount that is too large stays so.
trait Amount {
    fn amount(self) -> u8;
}

#[each(integers)]
impl Amount for Each {
    fn amount(self) -> u8 { if self < 0 || self > 127 { 255 } else { self as u8 } }
}

#[each(integers)]
impl Amount for &Each {
    fn amount(self) -> u8 { Amount::amount(*self) }
}
