use crate::fmt::Debug;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Result<T, E> {
    Ok(T),
    Err(E),
}

impl<T, E> Result<T, E> {
    pub fn is_ok(&self) -> bool { matches!(self, Ok(_)) }
    pub fn is_err(&self) -> bool { matches!(self, Err(_)) }
    pub fn ok(self) -> Option<T> { if let Ok(value) = self { Some(value) } else { None } }
    pub fn err(self) -> Option<E> { if let Err(error) = self { Some(error) } else { None } }
    pub fn unwrap_or(self, fallback: T) -> T { self.ok().unwrap_or(fallback) }
    pub fn unwrap_or_default(self) -> T where T: Default { self.ok().unwrap_or_default() }

    pub fn unwrap(self) -> T where E: Debug {
        self.expect("called `Result::unwrap()` on an `Err` value")
    }

    pub fn expect(self, message: &str) -> T where E: Debug {
        match self {
            Ok(value) => value,
            Err(error) => panic!("{message}: {error:?}"),
        }
    }

    pub fn unwrap_err(self) -> E where T: Debug {
        match self {
            Ok(value) => panic!("called `Result::unwrap_err()` on an `Ok` value: {value:?}"),
            Err(error) => error,
        }
    }

    pub fn as_ref(&self) -> Result<&T, &E> {
        match self {
            Ok(value) => Ok(value),
            Err(error) => Err(error),
        }
    }
}

impl<T, E> Result<T, E> {
    pub fn is_ok_and(self, f: impl FnOnce(T) -> bool) -> bool { self.ok().is_some_and(f) }
    pub fn is_err_and(self, f: impl FnOnce(E) -> bool) -> bool { self.err().is_some_and(f) }
    pub fn map_or<U, F: FnOnce(T) -> U>(self, fallback: U, f: F) -> U { self.ok().map_or(fallback, f) }

    pub fn map<U, F: FnOnce(T) -> U>(self, f: F) -> Result<U, E> {
        match self {
            Ok(value) => Ok(f(value)),
            Err(error) => Err(error),
        }
    }

    pub fn map_err<F, O: FnOnce(E) -> F>(self, f: O) -> Result<T, F> {
        match self {
            Ok(value) => Ok(value),
            Err(error) => Err(f(error)),
        }
    }

    pub fn and_then<U, F: FnOnce(T) -> Result<U, E>>(self, f: F) -> Result<U, E> {
        match self {
            Ok(value) => f(value),
            Err(error) => Err(error),
        }
    }

    pub fn or_else<F, O: FnOnce(E) -> Result<T, F>>(self, f: O) -> Result<T, F> {
        match self {
            Ok(value) => Ok(value),
            Err(error) => f(error),
        }
    }

    pub fn unwrap_or_else<F: FnOnce(E) -> T>(self, fallback: F) -> T {
        match self {
            Ok(value) => value,
            Err(error) => fallback(error),
        }
    }

    pub fn map_or_else<U, D: FnOnce(E) -> U, F: FnOnce(T) -> U>(self, fallback: D, f: F) -> U {
        match self {
            Ok(value) => f(value),
            Err(error) => fallback(error),
        }
    }
}

pub struct IntoIter<T>(Option<T>);

impl<T> Iterator for IntoIter<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { self.0.take() }
}

impl<T, E> IntoIterator for Result<T, E> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> { IntoIter(self.ok()) }
}

impl<A, E, C: crate::iter::Growing<A>> FromIterator<Result<A, E>> for Result<C, E> {
    fn from_iter<I: IntoIterator<Item = Result<A, E>>>(items: I) -> Self {
        let mut all = C::default();
        for item in items {
            all.grow(item?);
        }
        Ok(all)
    }
}
