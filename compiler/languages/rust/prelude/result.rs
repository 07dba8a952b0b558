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
