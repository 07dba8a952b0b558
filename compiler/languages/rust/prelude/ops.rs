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

/// Unlike the real one, this takes `self` by address and uses up what is there. So it fits a vtable as it is.
pub trait FnOnce<Args> {
    type Output;
    fn call_once(&mut self, args: Args) -> Self::Output;
}

pub trait FnMut<Args>: FnOnce<Args> {
    fn call_mut(&mut self, args: Args) -> Self::Output;
}

pub trait Fn<Args>: FnMut<Args> {
    fn call(&self, args: Args) -> Self::Output;
}

impl<A, F: Fn<A> + ?Sized> FnOnce<A> for &F {
    type Output = F::Output;
    fn call_once(&mut self, args: A) -> F::Output { F::call(*self, args) }
}

impl<A, F: Fn<A> + ?Sized> FnMut<A> for &F {
    fn call_mut(&mut self, args: A) -> F::Output { F::call(*self, args) }
}

impl<A, F: Fn<A> + ?Sized> Fn<A> for &F {
    fn call(&self, args: A) -> F::Output { F::call(*self, args) }
}

impl<A, F: FnMut<A> + ?Sized> FnOnce<A> for &mut F {
    type Output = F::Output;
    fn call_once(&mut self, args: A) -> F::Output { F::call_mut(*self, args) }
}

impl<A, F: FnMut<A> + ?Sized> FnMut<A> for &mut F {
    fn call_mut(&mut self, args: A) -> F::Output { F::call_mut(*self, args) }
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
