// What a library compiles. Each `mark::<N>` shows whether one function was a root.
fn mark<const N: u32>() {}

pub fn exported() { mark::<1>() }
fn private() { mark::<2>() }
pub(crate) fn within_crate() { mark::<3>() }
#[inline]
pub fn inlined() { mark::<4>(); named_by_inlined() }
fn named_by_inlined() { mark::<5>() }
pub fn generic<T>() { mark::<6>(); named_by_generic(); private_generic::<T>() }
fn named_by_generic() { mark::<7>() }
fn private_generic<T>() { named_at_one_remove() }
fn named_at_one_remove() { mark::<8>() }
fn unused_generic<T>() { named_by_unused() }
fn named_by_unused() { mark::<9>() }
#[inline(never)]
pub fn never_inlined() { mark::<10>(); always_inlined::<u8>() }
#[inline(always)]
fn always_inlined<T>() { mark::<11>() }
pub fn lifetime_only<'a>(_: &'a u8) { mark::<12>() }

mod hidden {
    use super::mark;
    pub fn unreachable() { mark::<13>() }
    pub fn reexported() { mark::<14>() }
    pub struct Leaked;
    impl Leaked {
        pub fn method(&self) { mark::<15>() }
        fn private_method(&self) { mark::<16>() }
    }
    pub struct Sealed;
    impl Sealed {
        pub fn method(&self) { mark::<17>() }
    }
}
pub use hidden::reexported;
pub fn leak() -> hidden::Leaked { hidden::Leaked }

pub mod open {
    pub fn nested() { crate::mark::<18>() }
}

struct Private;
pub struct Wrapper<T>(T);
impl Private {
    pub fn method(&self) { mark::<19>() }
}
impl Wrapper<u8> {
    pub fn concrete(&self) { mark::<20>() }
}

trait Secret {
    fn required(&self);
    fn provided(&self) { mark::<21>(); named_by_default() }
}
fn named_by_default() { mark::<22>() }
impl Secret for Private {
    fn required(&self) { mark::<23>() }
}
impl<T> Secret for Wrapper<T> {
    fn required(&self) { mark::<24>(); named_by_generic_impl() }
}
fn named_by_generic_impl() { mark::<25>() }

#[cfg(test)]
mod tests {
    #[test]
    fn ignored() { super::mark::<26>() }
}
