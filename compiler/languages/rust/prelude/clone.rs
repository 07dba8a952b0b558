pub trait Clone: Sized {
    fn clone(&self) -> Self;
}

#[each(numbers, bool, char)]
impl Clone for Each {
    fn clone(&self) -> Self { *self }
}

impl<T: ?Sized> Clone for &T {
    fn clone(&self) -> Self { *self }
}

#[vtable(to_owned, clone_into)]
pub trait ToOwned {
    type Owned;
    fn to_owned(&self) -> Self::Owned;
}

impl<T: Clone> ToOwned for T {
    type Owned = T;
    fn to_owned(&self) -> T { self.clone() }
}

impl ToOwned for str {
    type Owned = String;
    fn to_owned(&self) -> String { String::from(self) }
}

impl<T: Clone> ToOwned for [T] {
    type Owned = Vec<T>;
    fn to_owned(&self) -> Vec<T> { self.to_vec() }
}
