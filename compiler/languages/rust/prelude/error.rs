use crate::fmt::{self, Debug, Display, Formatter};

#[vtable(source, type_id, description, cause, provide)]
pub trait Error: Debug + Display {
    #[overridable]
    fn source(&self) -> Option<&dyn Error> { None }
}

impl Error for fmt::Error {}
impl Error for crate::num::ParseIntError {}

impl<E: Error> Error for Box<E> {
    fn source(&self) -> Option<&dyn Error> { E::source(self) }
}

impl<E: Error + ?Sized> Error for &E {
    fn source(&self) -> Option<&dyn Error> { E::source(*self) }
}

struct StringError(String);

impl Error for StringError {}

impl Display for StringError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(&self.0, f) }
}

impl Debug for StringError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(&self.0, f) }
}

impl<E: Error> From<E> for Box<dyn Error> {
    fn from(error: E) -> Self { Box::new(error) }
}

impl From<String> for Box<dyn Error> {
    fn from(message: String) -> Self { Box::new(StringError(message)) }
}

impl From<&str> for Box<dyn Error> {
    fn from(message: &str) -> Self { Self::from(String::from(message)) }
}

impl<E: Error + Send + Sync> From<E> for Box<dyn Error + Send + Sync> {
    fn from(error: E) -> Self { Box::new(error) }
}

impl From<String> for Box<dyn Error + Send + Sync> {
    fn from(message: String) -> Self { Box::new(StringError(message)) }
}

impl From<&str> for Box<dyn Error + Send + Sync> {
    fn from(message: &str) -> Self { Self::from(String::from(message)) }
}
