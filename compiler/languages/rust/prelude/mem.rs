#[intrinsic] pub const fn size_of<T>() -> usize;
#[intrinsic] pub const fn align_of<T>() -> usize;

pub fn size_of_val<T: Extent + ?Sized>(value: &T) -> usize { known(T::size(value)) }
pub fn align_of_val<T: Extent + ?Sized>(value: &T) -> usize { known(T::align(value)) }

/// A vtable has this in place of a size that the compiler cannot tell.
fn known(measure: usize) -> usize {
    if measure == i32::MAX as usize { crate::panic::unsupported("the layout of this value") } else { measure }
}

/// The compiler provides the impl for a `dyn`, which reads its vtable.
#[partial]
trait Extent {
    fn size(&self) -> usize;
    fn align(&self) -> usize;
}

impl<T> Extent for T {
    fn size(&self) -> usize { size_of::<T>() }
    fn align(&self) -> usize { align_of::<T>() }
}

impl<T> Extent for [T] {
    fn size(&self) -> usize { size_of::<T>() * self.len() }
    fn align(&self) -> usize { align_of::<T>() }
}

impl Extent for str {
    fn size(&self) -> usize { self.len() }
    fn align(&self) -> usize { 1 }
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
