#[intrinsic] pub const fn size_of<T>() -> usize;
#[intrinsic] pub const fn align_of<T>() -> usize;

pub fn size_of_val<T: Extent + ?Sized>(value: &T) -> usize { T::extent(value) }

#[partial]
trait Extent {
    fn extent(&self) -> usize;
}

impl<T> Extent for T {
    fn extent(&self) -> usize { size_of::<T>() }
}

impl<T> Extent for [T] {
    fn extent(&self) -> usize { size_of::<T>() * self.len() }
}

impl Extent for str {
    fn extent(&self) -> usize { self.len() }
}

pub fn drop<T>(_value: T) {}

pub fn swap<T>(first: &mut T, second: &mut T) {
    *first = replace(second, *first);
}

pub fn replace<T>(place: &mut T, value: T) -> T {
    let old = *place;
    *place = value;
    old
}

pub fn take<T: Default>(place: &mut T) -> T {
    replace(place, T::default())
}

/// The discriminant, for derived comparisons.
pub(crate) fn tag<T>(value: &T) -> isize {
    crate::intrinsics::tag_of(*value)
}
