#[partial]
pub trait From<T>: Sized {
    fn from(value: T) -> Self;
}

pub trait Into<T>: Sized {
    fn into(self) -> T;
}

#[partial]
pub trait AsRef<T: ?Sized> {
    fn as_ref(&self) -> &T;
}

#[partial]
pub trait AsMut<T: ?Sized> {
    fn as_mut(&mut self) -> &mut T;
}

impl<T: AsRef<U> + ?Sized, U: ?Sized> AsRef<U> for &T {
    fn as_ref(&self) -> &U { T::as_ref(*self) }
}

impl<T: AsRef<U> + ?Sized, U: ?Sized> AsRef<U> for &mut T {
    fn as_ref(&self) -> &U { T::as_ref(*self) }
}

impl<T: AsMut<U> + ?Sized, U: ?Sized> AsMut<U> for &mut T {
    fn as_mut(&mut self) -> &mut U { T::as_mut(*self) }
}

impl<T> From<T> for T {
    fn from(value: T) -> T { value }
}

impl<T, U: From<T>> Into<U> for T {
    fn into(self) -> U { U::from(self) }
}

pub fn identity<T>(value: T) -> T { value }

#[each(integers, floats)]
impl From<bool> for Each {
    fn from(value: bool) -> Self { value as u8 as Self }
}

#[each(u16, u32, u64, u128, usize, i16, i32, i64, i128, isize, floats, char)]
impl From<u8> for Each {
    fn from(value: u8) -> Self { value as Self }
}

#[each(u32, u64, u128, usize, i32, i64, i128, floats)]
impl From<u16> for Each {
    fn from(value: u16) -> Self { value as Self }
}

#[each(u64, u128, i64, i128, f64)]
impl From<u32> for Each {
    fn from(value: u32) -> Self { value as Self }
}

#[each(u128, i128)]
impl From<u64> for Each {
    fn from(value: u64) -> Self { value as Self }
}

#[each(i16, i32, i64, i128, isize, floats)]
impl From<i8> for Each {
    fn from(value: i8) -> Self { value as Self }
}

#[each(i32, i64, i128, isize, floats)]
impl From<i16> for Each {
    fn from(value: i16) -> Self { value as Self }
}

#[each(i64, i128, f64)]
impl From<i32> for Each {
    fn from(value: i32) -> Self { value as Self }
}

#[each(i128)]
impl From<i64> for Each {
    fn from(value: i64) -> Self { value as Self }
}

#[each(f64)]
impl From<f32> for Each {
    fn from(value: f32) -> Self { value as Self }
}

#[each(u32, u64, u128)]
impl From<char> for Each {
    fn from(value: char) -> Self { value as Self }
}

impl<T: ?Sized> AsRef<T> for Box<T> {
    fn as_ref(&self) -> &T { self }
}

impl<T: ?Sized> AsMut<T> for Box<T> {
    fn as_mut(&mut self) -> &mut T { self }
}

impl<T> AsRef<[T]> for [T] {
    fn as_ref(&self) -> &[T] { self }
}

impl<T> AsMut<[T]> for [T] {
    fn as_mut(&mut self) -> &mut [T] { self }
}

impl<T> AsRef<[T]> for Vec<T> {
    fn as_ref(&self) -> &[T] { self }
}

impl<T> AsMut<[T]> for Vec<T> {
    fn as_mut(&mut self) -> &mut [T] { self }
}

impl<T> AsRef<Vec<T>> for Vec<T> {
    fn as_ref(&self) -> &Vec<T> { self }
}

impl<T> AsMut<Vec<T>> for Vec<T> {
    fn as_mut(&mut self) -> &mut Vec<T> { self }
}

impl<T, const N: usize> AsRef<[T]> for [T; N] {
    fn as_ref(&self) -> &[T] { self }
}

impl<T, const N: usize> AsMut<[T]> for [T; N] {
    fn as_mut(&mut self) -> &mut [T] { self }
}

impl AsRef<str> for str {
    fn as_ref(&self) -> &str { self }
}

impl AsRef<[u8]> for str {
    fn as_ref(&self) -> &[u8] { self.as_bytes() }
}

impl AsRef<str> for String {
    fn as_ref(&self) -> &str { self }
}

impl AsRef<[u8]> for String {
    fn as_ref(&self) -> &[u8] { self.as_bytes() }
}
