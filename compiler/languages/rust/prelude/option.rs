#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Option<T> {
    #[default]
    None,
    Some(T),
}

impl<T> Option<T> {
    pub const fn is_some(&self) -> bool { matches!(self, Some(_)) }
    pub const fn is_none(&self) -> bool { matches!(self, None) }
    pub fn take(&mut self) -> Self { crate::mem::replace(self, None) }
    pub fn replace(&mut self, value: T) -> Self { crate::mem::replace(self, Some(value)) }
    pub fn or(self, other: Self) -> Self { if self.is_some() { self } else { other } }
    pub fn and<U>(self, other: Option<U>) -> Option<U> { if self.is_some() { other } else { None } }
    pub fn zip<U>(self, other: Option<U>) -> Option<(T, U)> { Some((self?, other?)) }
    pub fn unwrap(self) -> T { self.expect("called `Option::unwrap()` on a `None` value") }

    pub fn expect(self, message: &str) -> T {
        if let Some(value) = self { value } else { panic!("{message}") }
    }

    pub fn unwrap_or(self, fallback: T) -> T {
        if let Some(value) = self { value } else { fallback }
    }

    pub fn unwrap_or_default(self) -> T where T: Default {
        if let Some(value) = self { value } else { T::default() }
    }

    pub fn ok_or<E>(self, error: E) -> Result<T, E> {
        if let Some(value) = self { Ok(value) } else { Err(error) }
    }

    pub fn as_ref(&self) -> Option<&T> {
        if let Some(value) = self { Some(value) } else { None }
    }

    pub fn as_mut(&mut self) -> Option<&mut T> {
        if let Some(value) = self { Some(value) } else { None }
    }

    pub fn as_deref(&self) -> Option<&T::Target> where T: crate::ops::Deref {
        Some(self.as_ref()?.deref())
    }
}

impl<T> Option<&T> {
    pub fn copied(self) -> Option<T> where T: Copy { Some(*self?) }
    pub fn cloned(self) -> Option<T> where T: Clone { Some(T::clone(self?)) }
}

impl<T> Option<&mut T> {
    pub fn copied(self) -> Option<T> where T: Copy { Some(*self?) }
    pub fn cloned(self) -> Option<T> where T: Clone { Some(T::clone(self?)) }
}

impl<T> Option<Option<T>> {
    pub fn flatten(self) -> Option<T> { self? }
}

impl<T> From<T> for Option<T> {
    fn from(value: T) -> Self { Some(value) }
}

pub struct IntoIter<T>(Option<T>);

impl<T> Iterator for IntoIter<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { self.0.take() }
}

impl<T> IntoIterator for Option<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> { IntoIter(self) }
}
