use crate::cmp::Ordering;
use crate::fmt::{self, Debug, Display, Formatter};
use crate::ops::{Deref, DerefMut};

/// The checker knows that `*boxed` is `*boxed.0`.
pub struct Box<T: ?Sized>(&mut T);

impl<T> Box<T> {
    pub fn new(value: T) -> Self {
        let place = crate::intrinsics::allocate(1);
        *place = value;
        Box(place)
    }
}

/// A borrow that outlives every call, of a value that cannot be static data.
pub(crate) fn lasting<T>(value: T) -> &T { Box::new(value).0 }

impl<T: ?Sized> Deref for Box<T> {
    type Target = T;
    fn deref(&self) -> &T { self.0 }
}

impl<T: ?Sized> DerefMut for Box<T> {
    fn deref_mut(&mut self) -> &mut T { self.0 }
}

impl<T> From<T> for Box<T> {
    fn from(value: T) -> Self { Box::new(value) }
}

impl<T: Clone> Clone for Box<T> {
    fn clone(&self) -> Self { Box::new(T::clone(self)) }
}

impl<T: Default> Default for Box<T> {
    fn default() -> Self { Box::new(T::default()) }
}

impl<T: PartialEq + ?Sized> PartialEq for Box<T> {
    fn eq(&self, other: &Self) -> bool { **self == **other }
}

impl<T: Eq + ?Sized> Eq for Box<T> {}

impl<T: PartialOrd + ?Sized> PartialOrd for Box<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> { T::partial_cmp(self, other) }
}

impl<T: Ord + ?Sized> Ord for Box<T> {
    fn cmp(&self, other: &Self) -> Ordering { T::cmp(self, other) }
}

impl<T: Display + ?Sized> Display for Box<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(self, f) }
}

impl<T: Debug + ?Sized> Debug for Box<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(self, f) }
}

impl<A, F: FnOnce<A> + ?Sized> FnOnce<A> for Box<F> {
    type Output = F::Output;
    fn call_once(&mut self, args: A) -> F::Output { F::call_once(self.0, args) }
}

impl<A, F: FnMut<A> + ?Sized> FnMut<A> for Box<F> {
    fn call_mut(&mut self, args: A) -> F::Output { F::call_mut(self.0, args) }
}

impl<A, F: Fn<A> + ?Sized> Fn<A> for Box<F> {
    fn call(&self, args: A) -> F::Output { F::call(self.0, args) }
}

impl<I: Iterator + ?Sized> Iterator for Box<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> { I::next(self.0) }
}

impl<I: DoubleEndedIterator + ?Sized> DoubleEndedIterator for Box<I> {
    fn next_back(&mut self) -> Option<I::Item> { I::next_back(self.0) }
}

impl<I: ExactSizeIterator + ?Sized> ExactSizeIterator for Box<I> {
    fn len(&self) -> usize { I::len(self.0) }
}
