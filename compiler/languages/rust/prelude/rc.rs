//! Nothing is ever freed, so an `Rc` keeps no count, and lacks the functions that depend on one.

use crate::cmp::Ordering;
use crate::fmt::{self, Debug, Display, Formatter};

pub struct Rc<T: ?Sized>(&mut T);

impl<T> Rc<T> {
    pub fn new(value: T) -> Self { Rc(&mut *Box::new(value)) }
}

impl<T: ?Sized> Clone for Rc<T> {
    fn clone(&self) -> Self { *self }
}

impl<T: ?Sized> crate::ops::Deref for Rc<T> {
    type Target = T;
    fn deref(&self) -> &T { self.0 }
}

impl<T: ?Sized> AsRef<T> for Rc<T> {
    fn as_ref(&self) -> &T { self.0 }
}

impl<T> From<T> for Rc<T> {
    fn from(value: T) -> Self { Rc::new(value) }
}

impl<T: ?Sized> From<Box<T>> for Rc<T> {
    fn from(mut boxed: Box<T>) -> Self { Rc(&mut *boxed) }
}

impl<T: Default> Default for Rc<T> {
    fn default() -> Self { Rc::new(T::default()) }
}

impl<T: PartialEq + ?Sized> PartialEq for Rc<T> {
    fn eq(&self, other: &Self) -> bool { **self == **other }
}

impl<T: Eq + ?Sized> Eq for Rc<T> {}
impl<T: crate::hash::Hash + ?Sized> crate::hash::Hash for Rc<T> {}

impl<T: PartialOrd + ?Sized> PartialOrd for Rc<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> { T::partial_cmp(self, other) }
}

impl<T: Ord + ?Sized> Ord for Rc<T> {
    fn cmp(&self, other: &Self) -> Ordering { T::cmp(self, other) }
}

impl<T: Display + ?Sized> Display for Rc<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(self, f) }
}

impl<T: Debug + ?Sized> Debug for Rc<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(self, f) }
}
