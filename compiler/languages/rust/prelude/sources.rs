//! Iterators that start from nothing but a value or a function.

pub fn empty<T>() -> Empty<T> { Empty(None) }
pub fn once<T>(item: T) -> Once<T> { Once(Some(item)) }
pub fn repeat<T: Clone>(item: T) -> Repeat<T> { Repeat(item) }
pub fn repeat_with<T, F: FnMut() -> T>(f: F) -> RepeatWith<F> { RepeatWith(f) }
pub fn from_fn<T, F: FnMut() -> Option<T>>(f: F) -> FromFn<F> { FromFn(f) }
pub fn successors<T, F: FnMut(&T) -> Option<T>>(first: Option<T>, f: F) -> Successors<T, F> { Successors(first, f) }

pub struct Empty<T>(Option<T>);

impl<T> Iterator for Empty<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { None }
}

pub struct Once<T>(Option<T>);

impl<T> Iterator for Once<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { self.0.take() }
}

pub struct Repeat<T>(T);

impl<T: Clone> Iterator for Repeat<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { Some(self.0.clone()) }
}

pub struct RepeatWith<F>(F);

impl<T, F: FnMut() -> T> Iterator for RepeatWith<F> {
    type Item = T;
    fn next(&mut self) -> Option<T> { Some((self.0)()) }
}

pub struct FromFn<F>(F);

impl<T, F: FnMut() -> Option<T>> Iterator for FromFn<F> {
    type Item = T;
    fn next(&mut self) -> Option<T> { (self.0)() }
}

pub struct Successors<T, F>(Option<T>, F);

impl<T, F: FnMut(&T) -> Option<T>> Iterator for Successors<T, F> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let item = self.0.take()?;
        self.0 = (self.1)(&item);
        Some(item)
    }
}
