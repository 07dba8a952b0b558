use crate::cmp::Ordering;
use crate::fmt::{self, Debug, Formatter};

pub trait Sized {}

// In the order that rustc's symbols list them.
pub trait Sync {}
pub trait Send {}

pub trait Copy: Clone {}

#[each(numbers, bool, char)]
impl Copy for Each {}
impl<T: ?Sized> Copy for &T {}

pub struct PhantomData<T: ?Sized>;

impl<T: ?Sized> Copy for PhantomData<T> {}
impl<T: ?Sized> Eq for PhantomData<T> {}
impl<T: ?Sized> crate::hash::Hash for PhantomData<T> {}

impl<T: ?Sized> Clone for PhantomData<T> {
    fn clone(&self) -> Self { PhantomData }
}

impl<T: ?Sized> Default for PhantomData<T> {
    fn default() -> Self { PhantomData }
}

impl<T: ?Sized> PartialEq for PhantomData<T> {
    fn eq(&self, _other: &Self) -> bool { true }
}

impl<T: ?Sized> PartialOrd for PhantomData<T> {
    fn partial_cmp(&self, _other: &Self) -> Option<Ordering> { Some(Ordering::Equal) }
}

impl<T: ?Sized> Ord for PhantomData<T> {
    fn cmp(&self, _other: &Self) -> Ordering { Ordering::Equal }
}

/// The real one prints the path of `T`, which depends on the name of the crate.
impl<T: ?Sized> Debug for PhantomData<T> {
    fn fmt(&self, _f: &mut Formatter) -> fmt::Result {
        crate::panic::unsupported("printing a `PhantomData`")
    }
}
