pub trait Default: Sized {
    fn default() -> Self;
}

#[each(numbers, char)]
impl Default for Each {
    fn default() -> Self { 0u8 as Self }
}

impl Default for bool {
    fn default() -> Self { false }
}

impl Default for &str {
    fn default() -> Self { "" }
}

impl<T> Default for &[T] {
    fn default() -> Self { Vec::new().as_slice() }
}
