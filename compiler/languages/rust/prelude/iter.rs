pub use crate::adapters::{Chain, Cloned, Copied, Enumerate, Rev, Skip, StepBy, Take, Zip};

pub trait Iterator {
    type Item;

    fn next(&mut self) -> Option<Self::Item>;

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        for _ in 0..skipped {
            self.next()?;
        }
        self.next()
    }

    fn by_ref(&mut self) -> &mut Self where Self: Sized { self }
    fn enumerate(self) -> Enumerate<Self> where Self: Sized { Enumerate(self, 0) }
    fn take(self, count: usize) -> Take<Self> where Self: Sized { Take(self, count) }
    fn skip(self, count: usize) -> Skip<Self> where Self: Sized { Skip(self, count) }
    fn rev(self) -> Rev<Self> where Self: Sized + DoubleEndedIterator { Rev(self) }
    fn copied<T: Copy>(self) -> Copied<Self> where Self: Sized + Iterator<Item = &T> { Copied(self) }
    fn cloned<T: Clone>(self) -> Cloned<Self> where Self: Sized + Iterator<Item = &T> { Cloned(self) }
    fn sum<S: Sum<Self::Item>>(self) -> S where Self: Sized { S::sum(self) }
    fn product<P: Product<Self::Item>>(self) -> P where Self: Sized { P::product(self) }
    fn collect<C: FromIterator<Self::Item>>(self) -> C where Self: Sized { C::from_iter(self) }

    fn step_by(self, step: usize) -> StepBy<Self> where Self: Sized {
        assert!(step != 0);
        StepBy { inner: self, gap: step - 1, has_started: false }
    }

    fn zip<U: IntoIterator>(self, other: U) -> Zip<Self, U::IntoIter> where Self: Sized {
        Zip(self, other.into_iter())
    }

    fn chain<U: IntoIterator<Item = Self::Item>>(self, other: U) -> Chain<Self, U::IntoIter>
    where
        Self: Sized,
    {
        Chain(Some(self), other.into_iter())
    }

    fn count(self) -> usize where Self: Sized {
        let mut count = 0;
        for _ in self {
            count += 1;
        }
        count
    }

    fn last(self) -> Option<Self::Item> where Self: Sized {
        let mut last = None;
        for item in self {
            last = Some(item);
        }
        last
    }

    fn max(mut self) -> Option<Self::Item> where Self: Sized, Self::Item: Ord {
        let mut best = self.next()?;
        for item in self {
            if Ord::cmp(&best, &item).is_le() {
                best = item;
            }
        }
        Some(best)
    }

    fn min(mut self) -> Option<Self::Item> where Self: Sized, Self::Item: Ord {
        let mut best = self.next()?;
        for item in self {
            if Ord::cmp(&best, &item).is_gt() {
                best = item;
            }
        }
        Some(best)
    }
}

#[partial]
pub trait DoubleEndedIterator: Iterator {
    fn next_back(&mut self) -> Option<Self::Item>;
}

#[partial]
pub trait ExactSizeIterator: Iterator {
    fn len(&self) -> usize {
        crate::panic::unsupported("the length of an iterator that the program defines")
    }
}

#[partial]
pub trait IntoIterator {
    type Item;
    type IntoIter: Iterator<Item = Self::Item>;
    fn into_iter(self) -> Self::IntoIter;
}

#[partial]
pub trait FromIterator<A>: Sized {
    fn from_iter<I: IntoIterator<Item = A>>(items: I) -> Self;
}

#[partial]
pub trait Sum<A = Self>: Sized {
    fn sum<I: Iterator<Item = A>>(items: I) -> Self;
}

#[partial]
pub trait Product<A = Self>: Sized {
    fn product<I: Iterator<Item = A>>(items: I) -> Self;
}

impl<I: Iterator> IntoIterator for I {
    type Item = I::Item;
    type IntoIter = I;
    fn into_iter(self) -> I { self }
}

impl<I: Iterator + ?Sized> Iterator for &mut I {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> { I::next(*self) }
}

#[each(numbers)]
impl Sum for Each {
    fn sum<I: Iterator<Item = Each>>(items: I) -> Self {
        // For floats, only the negative zero leaves every value as it is.
        let mut total = -0.0 as Self;
        for item in items {
            total += item;
        }
        total
    }
}

#[each(numbers)]
impl Sum<&Each> for Each {
    fn sum<I: Iterator<Item = &Each>>(items: I) -> Self { items.copied().sum() }
}

#[each(numbers)]
impl Product for Each {
    fn product<I: Iterator<Item = Each>>(items: I) -> Self {
        let mut total = 1u8 as Self;
        for item in items {
            total *= item;
        }
        total
    }
}

#[each(numbers)]
impl Product<&Each> for Each {
    fn product<I: Iterator<Item = &Each>>(items: I) -> Self { items.copied().product() }
}
