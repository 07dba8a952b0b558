use crate::fmt::{self, Debug, Formatter};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Range<T> {
    pub start: T,
    pub end: T,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RangeInclusive<T> {
    start: T,
    end: T,
    exhausted: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RangeFrom<T> {
    pub start: T,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RangeTo<T> {
    pub end: T,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RangeToInclusive<T> {
    pub end: T,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct RangeFull;

impl<T: PartialOrd> Range<T> {
    pub fn contains(&self, item: &T) -> bool { self.start <= *item && *item < self.end }
    pub fn is_empty(&self) -> bool { !(self.start < self.end) }
}

impl<T> RangeInclusive<T> {
    pub const fn new(start: T, end: T) -> Self { RangeInclusive { start, end, exhausted: false } }
    pub fn start(&self) -> &T { &self.start }
    pub fn end(&self) -> &T { &self.end }
}

impl<T: PartialOrd> RangeInclusive<T> {
    pub fn is_empty(&self) -> bool { self.exhausted || !(self.start <= self.end) }

    pub fn contains(&self, item: &T) -> bool {
        self.start <= *item && if self.exhausted { *item < self.end } else { *item <= self.end }
    }
}

impl<T: Debug> Debug for Range<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.start.fmt(f)?;
        f.write_str("..")?;
        self.end.fmt(f)
    }
}

impl<T: Debug> Debug for RangeInclusive<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.start.fmt(f)?;
        f.write_str("..=")?;
        self.end.fmt(f)?;
        f.write_str(if self.exhausted { " (exhausted)" } else { "" })
    }
}

/// What a range can count with.
trait Step: Copy + PartialOrd {
    fn successor(self) -> Self;
    fn predecessor(self) -> Self;
    fn steps_to(self, end: Self) -> usize;
}

#[each(integers)]
impl Step for Each {
    fn successor(self) -> Self { self + 1 }
    fn predecessor(self) -> Self { self - 1 }
    fn steps_to(self, end: Self) -> usize { (end as usize).wrapping_sub(self as usize) }
}

impl Step for char {
    fn successor(self) -> Self { char::from_u32(self as u32 + 1).unwrap_or('\u{E000}') }
    fn predecessor(self) -> Self { char::from_u32(self as u32 - 1).unwrap_or('\u{D7FF}') }

    fn steps_to(self, end: Self) -> usize {
        let surrogates = if self <= '\u{D7FF}' && end >= '\u{E000}' { 0x800 } else { 0 };
        end as usize - self as usize - surrogates
    }
}

impl<T: Step> Iterator for Range<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        if !(self.start < self.end) {
            return None;
        }
        let item = self.start;
        self.start = item.successor();
        Some(item)
    }
}

impl<T: Step> DoubleEndedIterator for Range<T> {
    fn next_back(&mut self) -> Option<T> {
        if !(self.start < self.end) {
            return None;
        }
        self.end = self.end.predecessor();
        Some(self.end)
    }
}

impl<T: Step> ExactSizeIterator for Range<T> {
    fn len(&self) -> usize { if self.is_empty() { 0 } else { self.start.steps_to(self.end) } }
}

impl<T: Step> Iterator for RangeInclusive<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        let item = self.start;
        if item < self.end { self.start = item.successor() } else { self.exhausted = true }
        Some(item)
    }
}

impl<T: Step> DoubleEndedIterator for RangeInclusive<T> {
    fn next_back(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        let item = self.end;
        if self.start < item { self.end = item.predecessor() } else { self.exhausted = true }
        Some(item)
    }
}

impl<T: Step> Iterator for RangeFrom<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let item = self.start;
        self.start = item.successor();
        Some(item)
    }
}

/// A range of positions in a slice or a string.
pub(crate) trait Positions {
    fn bounds(self, length: usize) -> Range<usize>;

    fn within(self, length: usize) -> Range<usize> where Self: Sized {
        let Range { start, end } = self.bounds(length);
        if start > length {
            panic!("range start index {start} out of range for slice of length {length}");
        } else if end > length {
            panic!("range end index {end} out of range for slice of length {length}");
        } else if start > end {
            panic!("slice index starts at {start} but ends at {end}");
        }
        start..end
    }
}

impl Positions for Range<usize> {
    fn bounds(self, _length: usize) -> Range<usize> { self }
}

impl Positions for RangeInclusive<usize> {
    fn bounds(self, _length: usize) -> Range<usize> {
        (if self.exhausted { self.end + 1 } else { self.start })..self.end + 1
    }
}

impl Positions for RangeFrom<usize> {
    fn bounds(self, length: usize) -> Range<usize> { self.start..length }
}

impl Positions for RangeTo<usize> {
    fn bounds(self, _length: usize) -> Range<usize> { 0..self.end }
}

impl Positions for RangeToInclusive<usize> {
    fn bounds(self, _length: usize) -> Range<usize> { 0..self.end + 1 }
}

impl Positions for RangeFull {
    fn bounds(self, length: usize) -> Range<usize> { 0..length }
}
