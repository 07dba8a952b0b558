use crate::cmp::Ordering;
use crate::fmt::{self, Debug, Display, Formatter};
use crate::ops::{Deref, DerefMut};

/// The checker knows that `*boxed` is `*boxed.0`.
pub struct Box<T>(&mut T);

impl<T> Box<T> {
    pub fn new(value: T) -> Self {
        let place = crate::intrinsics::allocate(1);
        *place = value;
        Box(place)
    }
}

impl<T> Deref for Box<T> {
    type Target = T;
    fn deref(&self) -> &T { self.0 }
}

impl<T> DerefMut for Box<T> {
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

impl<T: PartialEq> PartialEq for Box<T> {
    fn eq(&self, other: &Self) -> bool { **self == **other }
}

impl<T: Eq> Eq for Box<T> {}

impl<T: PartialOrd> PartialOrd for Box<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> { T::partial_cmp(self, other) }
}

impl<T: Ord> Ord for Box<T> {
    fn cmp(&self, other: &Self) -> Ordering { T::cmp(self, other) }
}

impl<T: Display> Display for Box<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(self, f) }
}

impl<T: Debug> Debug for Box<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(self, f) }
}
