//! Iterators over other iterators. Those that call a function are in `calling.rs`.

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

impl<I: ExactSizeIterator> ExactSizeIterator for Enumerate<I> {
    fn len(&self) -> usize { self.0.len() }
}

#[derive(Clone)]
pub struct Zip<A, B>(pub(crate) A, pub(crate) B);

impl<A: Iterator, B: Iterator> Iterator for Zip<A, B> {
    type Item = (A::Item, B::Item);
    fn next(&mut self) -> Option<Self::Item> { Some((self.0.next()?, self.1.next()?)) }
}

impl<A: DoubleEndedIterator + ExactSizeIterator, B: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for Zip<A, B> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let length = self.len();
        for _ in length..self.0.len() {
            self.0.next_back();
        }
        for _ in length..self.1.len() {
            self.1.next_back();
        }
        Some((self.0.next_back()?, self.1.next_back()?))
    }
}

impl<A: ExactSizeIterator, B: ExactSizeIterator> ExactSizeIterator for Zip<A, B> {
    fn len(&self) -> usize { self.0.len().min(self.1.len()) }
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

impl<A: DoubleEndedIterator, B: DoubleEndedIterator<Item = A::Item>> DoubleEndedIterator for Chain<A, B> {
    fn next_back(&mut self) -> Option<A::Item> {
        if let Some(item) = self.1.next_back() { Some(item) } else { self.0.as_mut()?.next_back() }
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

impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for Take<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        let count = self.1;
        self.1 = count.checked_sub(1)?;
        for _ in count..self.0.len() {
            self.0.next_back();
        }
        self.0.next_back()
    }
}

impl<I: ExactSizeIterator> ExactSizeIterator for Take<I> {
    fn len(&self) -> usize { self.0.len().min(self.1) }
}

#[derive(Clone)]
pub struct Skip<I>(pub(crate) I, pub(crate) usize);

impl<I: Iterator> Iterator for Skip<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> { self.0.nth(crate::mem::take(&mut self.1)) }
}

impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for Skip<I> {
    fn next_back(&mut self) -> Option<I::Item> { if self.len() > 0 { self.0.next_back() } else { None } }
}

impl<I: ExactSizeIterator> ExactSizeIterator for Skip<I> {
    fn len(&self) -> usize { self.0.len().saturating_sub(self.1) }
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

impl<T: Copy, I: ExactSizeIterator<Item = &T>> ExactSizeIterator for Copied<I> {
    fn len(&self) -> usize { self.0.len() }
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

impl<T: Clone, I: ExactSizeIterator<Item = &T>> ExactSizeIterator for Cloned<I> {
    fn len(&self) -> usize { self.0.len() }
}

pub struct Peekable<I: Iterator> {
    pub(crate) inner: I,
    pub(crate) peeked: Option<Option<I::Item>>,
}

impl<I: Iterator> Peekable<I> {
    pub fn peek(&mut self) -> Option<&I::Item> { Some(self.peek_mut()?) }

    pub fn peek_mut(&mut self) -> Option<&mut I::Item> {
        if self.peeked.is_none() {
            self.peeked = Some(self.inner.next());
        }
        self.peeked.as_mut()?.as_mut()
    }

    pub fn next_if(&mut self, accepts: impl FnOnce(&I::Item) -> bool) -> Option<I::Item> {
        if accepts(self.peek()?) { self.next() } else { None }
    }
}

impl<I: Iterator> Iterator for Peekable<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        if let Some(item) = self.peeked.take() { item } else { self.inner.next() }
    }
}

pub struct Cycle<I> {
    pub(crate) first: I,
    pub(crate) current: I,
}

impl<I: Clone + Iterator> Iterator for Cycle<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        if let Some(item) = self.current.next() {
            return Some(item);
        }
        self.current = self.first.clone();
        self.current.next()
    }
}

pub struct Flatten<I: Iterator>(pub(crate) I, pub(crate) Option<<I::Item as IntoIterator>::IntoIter>) where I::Item: IntoIterator;

impl<I: Iterator> Iterator for Flatten<I> where I::Item: IntoIterator {
    type Item = <I::Item as IntoIterator>::Item;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = next_of(&mut self.1) {
                return Some(item);
            }
            self.1 = Some(self.0.next()?.into_iter());
        }
    }
}

/// Forgets the iterator once it has ended.
pub(crate) fn next_of<I: Iterator>(current: &mut Option<I>) -> Option<I::Item> {
    let item = current.as_mut()?.next();
    if item.is_none() {
        *current = None;
    }
    item
}
