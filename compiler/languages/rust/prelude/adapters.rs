//! Iterators over other iterators.

#[derive(Clone)]
pub struct Rev<I>(pub(crate) I);

impl<I: DoubleEndedIterator> Iterator for Rev<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> { self.0.next_back() }
}

impl<I: DoubleEndedIterator> DoubleEndedIterator for Rev<I> {
    fn next_back(&mut self) -> Option<I::Item> { self.0.next() }
}

impl<I: DoubleEndedIterator + ExactSizeIterator> ExactSizeIterator for Rev<I> {
    fn len(&self) -> usize { self.0.len() }
}

#[derive(Clone)]
pub struct Enumerate<I>(pub(crate) I, pub(crate) usize);

impl<I: Iterator> Iterator for Enumerate<I> {
    type Item = (usize, I::Item);

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.0.next()?;
        self.1 += 1;
        Some((self.1 - 1, item))
    }
}

impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for Enumerate<I> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let item = self.0.next_back()?;
        Some((self.1 + self.0.len(), item))
    }
}

#[derive(Clone)]
pub struct Zip<A, B>(pub(crate) A, pub(crate) B);

impl<A: Iterator, B: Iterator> Iterator for Zip<A, B> {
    type Item = (A::Item, B::Item);
    fn next(&mut self) -> Option<Self::Item> { Some((self.0.next()?, self.1.next()?)) }
}

#[derive(Clone)]
pub struct Chain<A, B>(pub(crate) Option<A>, pub(crate) B);

impl<A: Iterator, B: Iterator<Item = A::Item>> Iterator for Chain<A, B> {
    type Item = A::Item;

    fn next(&mut self) -> Option<A::Item> {
        if let Some(first) = &mut self.0 {
            if let Some(item) = first.next() {
                return Some(item);
            }
            self.0 = None;
        }
        self.1.next()
    }
}

#[derive(Clone)]
pub struct Take<I>(pub(crate) I, pub(crate) usize);

impl<I: Iterator> Iterator for Take<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        self.1 = self.1.checked_sub(1)?;
        self.0.next()
    }
}

#[derive(Clone)]
pub struct Skip<I>(pub(crate) I, pub(crate) usize);

impl<I: Iterator> Iterator for Skip<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> { self.0.nth(crate::mem::take(&mut self.1)) }
}

#[derive(Clone)]
pub struct StepBy<I> {
    pub(crate) inner: I,
    pub(crate) gap: usize,
    pub(crate) has_started: bool,
}

impl<I: Iterator> Iterator for StepBy<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        let has_started = crate::mem::replace(&mut self.has_started, true);
        self.inner.nth(if has_started { self.gap } else { 0 })
    }
}

#[derive(Clone)]
pub struct Copied<I>(pub(crate) I);

impl<T: Copy, I: Iterator<Item = &T>> Iterator for Copied<I> {
    type Item = T;
    fn next(&mut self) -> Option<T> { self.0.next().copied() }
}

impl<T: Copy, I: DoubleEndedIterator<Item = &T>> DoubleEndedIterator for Copied<I> {
    fn next_back(&mut self) -> Option<T> { self.0.next_back().copied() }
}

#[derive(Clone)]
pub struct Cloned<I>(pub(crate) I);

impl<T: Clone, I: Iterator<Item = &T>> Iterator for Cloned<I> {
    type Item = T;
    fn next(&mut self) -> Option<T> { self.0.next().cloned() }
}

impl<T: Clone, I: DoubleEndedIterator<Item = &T>> DoubleEndedIterator for Cloned<I> {
    fn next_back(&mut self) -> Option<T> { self.0.next_back().cloned() }
}
