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
