//! Iterators that call a function on the items of another.

#[derive(Clone)]
pub struct Map<I, F>(pub(crate) I, pub(crate) F);

impl<B, I: Iterator, F: FnMut(I::Item) -> B> Iterator for Map<I, F> {
    type Item = B;
    fn next(&mut self) -> Option<B> { Some((self.1)(self.0.next()?)) }
}

impl<B, I: DoubleEndedIterator, F: FnMut(I::Item) -> B> DoubleEndedIterator for Map<I, F> {
    fn next_back(&mut self) -> Option<B> { Some((self.1)(self.0.next_back()?)) }
}

impl<B, I: ExactSizeIterator, F: FnMut(I::Item) -> B> ExactSizeIterator for Map<I, F> {
    fn len(&self) -> usize { self.0.len() }
}

#[derive(Clone)]
pub struct Filter<I, P>(pub(crate) I, pub(crate) P);

impl<I: Iterator, P: FnMut(&I::Item) -> bool> Iterator for Filter<I, P> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> { self.0.find(&mut self.1) }
}

impl<I: DoubleEndedIterator, P: FnMut(&I::Item) -> bool> DoubleEndedIterator for Filter<I, P> {
    fn next_back(&mut self) -> Option<I::Item> { self.0.rfind(&mut self.1) }
}

#[derive(Clone)]
pub struct FilterMap<I, F>(pub(crate) I, pub(crate) F);

impl<B, I: Iterator, F: FnMut(I::Item) -> Option<B>> Iterator for FilterMap<I, F> {
    type Item = B;
    fn next(&mut self) -> Option<B> { self.0.find_map(&mut self.1) }
}

impl<B, I: DoubleEndedIterator, F: FnMut(I::Item) -> Option<B>> DoubleEndedIterator for FilterMap<I, F> {
    fn next_back(&mut self) -> Option<B> { self.0.by_ref().rev().find_map(&mut self.1) }
}

pub struct MapWhile<I, P>(pub(crate) I, pub(crate) P);

impl<B, I: Iterator, P: FnMut(I::Item) -> Option<B>> Iterator for MapWhile<I, P> {
    type Item = B;
    fn next(&mut self) -> Option<B> { (self.1)(self.0.next()?) }
}

pub struct Inspect<I, F>(pub(crate) I, pub(crate) F);

impl<I: Iterator, F: FnMut(&I::Item)> Iterator for Inspect<I, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> { self.0.next().inspect(&mut self.1) }
}

#[derive(Clone)]
pub struct TakeWhile<I, P> {
    pub(crate) inner: I,
    pub(crate) accepts: P,
    pub(crate) has_ended: bool,
}

impl<I: Iterator, P: FnMut(&I::Item) -> bool> Iterator for TakeWhile<I, P> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        if self.has_ended {
            return None;
        }
        let item = self.inner.next()?;
        self.has_ended = !(self.accepts)(&item);
        if self.has_ended { None } else { Some(item) }
    }
}

pub struct SkipWhile<I, P> {
    pub(crate) inner: I,
    pub(crate) skips: P,
    pub(crate) has_started: bool,
}

impl<I: Iterator, P: FnMut(&I::Item) -> bool> Iterator for SkipWhile<I, P> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        loop {
            let item = self.inner.next()?;
            if self.has_started || !(self.skips)(&item) {
                self.has_started = true;
                return Some(item);
            }
        }
    }
}

pub struct Scan<I, S, F> {
    pub(crate) inner: I,
    pub(crate) state: S,
    pub(crate) f: F,
}

impl<B, I: Iterator, S, F: FnMut(&mut S, I::Item) -> Option<B>> Iterator for Scan<I, S, F> {
    type Item = B;

    fn next(&mut self) -> Option<B> {
        let item = self.inner.next()?;
        (self.f)(&mut self.state, item)
    }
}

pub struct FlatMap<I, U: IntoIterator, F> {
    pub(crate) inner: I,
    pub(crate) f: F,
    pub(crate) current: Option<U::IntoIter>,
}

impl<I: Iterator, U: IntoIterator, F: FnMut(I::Item) -> U> Iterator for FlatMap<I, U, F> {
    type Item = U::Item;

    fn next(&mut self) -> Option<U::Item> {
        loop {
            if let Some(item) = crate::adapters::next_of(&mut self.current) {
                return Some(item);
            }
            self.current = Some((self.f)(self.inner.next()?).into_iter());
        }
    }
}
