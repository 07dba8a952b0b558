//! Each of these is the Core primitive of the same name. Neither moves nor borrows are checked in
//! the prelude, so a reference serves as a raw pointer, and `*pointer` reads a value of any type.

#[intrinsic] pub(crate) const fn wrapping_add<T>(left: T, right: T) -> T;
#[intrinsic] pub(crate) const fn wrapping_sub<T>(left: T, right: T) -> T;
#[intrinsic] pub(crate) const fn wrapping_mul<T>(left: T, right: T) -> T;
#[intrinsic] pub(crate) fn add_overflows<T>(left: T, right: T) -> bool;
#[intrinsic] pub(crate) fn sub_overflows<T>(left: T, right: T) -> bool;
#[intrinsic] pub(crate) fn mul_overflows<T>(left: T, right: T) -> bool;
#[intrinsic] pub(crate) fn sqrt<T>(value: T) -> T;
#[intrinsic] pub(crate) fn reinterpret<From, To>(value: From) -> To;
#[intrinsic] pub(crate) fn tag_of<T>(value: T) -> isize;

#[intrinsic] pub(crate) fn allocate<T>(count: usize) -> &mut T;
#[intrinsic] pub(crate) fn offset<T>(start: &T, count: usize) -> &mut T;
#[intrinsic] pub(crate) fn copy_elements<T>(from: &T, to: &T, count: usize);
#[intrinsic] pub(crate) fn make_slice<T, S: ?Sized>(start: &T, length: usize) -> &mut S;
#[intrinsic] pub(crate) fn slice_start<T, S: ?Sized>(slice: &S) -> &mut T;
#[intrinsic] pub(crate) const fn slice_length<S: ?Sized>(slice: &S) -> usize;

#[intrinsic] pub(crate) fn write_output(text: &str);
#[intrinsic] pub(crate) fn write_error(text: &str);
#[intrinsic] pub(crate) fn abort() -> !;
