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

    pub fn as_deref_mut(&mut self) -> Option<&mut T::Target> where T: crate::ops::DerefMut {
        Some(self.as_mut()?.deref_mut())
    }

    pub fn iter(&self) -> Iter<T> { Iter(self.as_ref()) }
}

impl<T> Option<T> {
    pub fn map<U, F: FnOnce(T) -> U>(self, f: F) -> Option<U> { Some(f(self?)) }
    pub fn and_then<U, F: FnOnce(T) -> Option<U>>(self, f: F) -> Option<U> { f(self?) }
    pub fn or_else<F: FnOnce() -> Self>(self, f: F) -> Self { if self.is_some() { self } else { f() } }
    pub fn is_some_and(self, f: impl FnOnce(T) -> bool) -> bool { self.map_or(false, f) }
    pub fn is_none_or(self, f: impl FnOnce(T) -> bool) -> bool { self.map_or(true, f) }

    pub fn filter<P: FnOnce(&T) -> bool>(self, accepts: P) -> Self {
        if accepts(self.as_ref()?) { self } else { None }
    }

    pub fn inspect<F: FnOnce(&T)>(self, f: F) -> Self {
        f(self.as_ref()?);
        self
    }

    pub fn map_or<U, F: FnOnce(T) -> U>(self, fallback: U, f: F) -> U {
        if let Some(value) = self { f(value) } else { fallback }
    }

    pub fn map_or_else<U, D: FnOnce() -> U, F: FnOnce(T) -> U>(self, fallback: D, f: F) -> U {
        if let Some(value) = self { f(value) } else { fallback() }
    }

    pub fn unwrap_or_else<F: FnOnce() -> T>(self, fallback: F) -> T {
        if let Some(value) = self { value } else { fallback() }
    }

    pub fn ok_or_else<E, F: FnOnce() -> E>(self, error: F) -> Result<T, E> {
        if let Some(value) = self { Ok(value) } else { Err(error()) }
    }

    pub fn get_or_insert_with<F: FnOnce() -> T>(&mut self, f: F) -> &mut T {
        if self.is_none() {
            *self = Some(f());
        }
        self.as_mut().unwrap()
    }
}

impl bool {
    pub fn then<T, F: FnOnce() -> T>(self, f: F) -> Option<T> { if self { Some(f()) } else { None } }
    pub fn then_some<T>(self, value: T) -> Option<T> { if self { Some(value) } else { None } }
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

pub struct Iter<T>(Option<&T>);

impl<T> Iterator for Iter<T> {
    type Item = &T;
    fn next(&mut self) -> Option<&T> { self.0.take() }
}

impl<T> IntoIterator for &Option<T> {
    type Item = &T;
    type IntoIter = Iter<T>;
    fn into_iter(self) -> Iter<T> { self.iter() }
}

impl<A, C: crate::iter::Growing<A>> FromIterator<Option<A>> for Option<C> {
    fn from_iter<I: IntoIterator<Item = Option<A>>>(items: I) -> Self {
        let mut all = C::default();
        for item in items {
            all.grow(item?);
        }
        Some(all)
    }
}
