pub use crate::search::{Lines, Split};
use crate::cmp::Ordering;
use crate::fmt::{self, Debug, Display, Formatter};
use crate::intrinsics::{make_slice, slice_length, slice_start};
use crate::ops::{Index, Range};
use crate::ranges::Positions;

/// The bytes must be UTF-8.
pub(crate) fn from_bytes(bytes: &[u8]) -> &str { make_slice::<u8, str>(bytes.start(), bytes.len()) }

impl str {
    pub const fn len(&self) -> usize { slice_length(self) }
    pub const fn is_empty(&self) -> bool { slice_length(self) == 0 }
    pub fn as_bytes(&self) -> &[u8] { make_slice::<u8, [u8]>(slice_start(self), self.len()) }
    pub fn bytes(&self) -> Bytes { Bytes(self.as_bytes().iter()) }
    pub fn chars(&self) -> Chars { Chars(self.as_bytes()) }
    pub fn char_indices(&self) -> CharIndices { CharIndices(self.chars(), self.len()) }
    pub fn trim(&self) -> &str { self.trim_start().trim_end() }
    pub fn split_whitespace(&self) -> SplitWhitespace { SplitWhitespace(self) }
    pub fn parse<T: FromStr>(&self) -> Result<T, T::Err> { T::from_str(self) }
    pub fn to_uppercase(&self) -> String { self.require_ascii().to_ascii_uppercase() }
    pub fn to_lowercase(&self) -> String { self.require_ascii().to_ascii_lowercase() }

    pub fn is_char_boundary(&self, index: usize) -> bool {
        index == self.len() || (index < self.len() && self.as_bytes()[index] & 0xC0 != 0x80)
    }

    pub fn repeat(&self, count: usize) -> String {
        let mut text = String::with_capacity(self.len() * count);
        for _ in 0..count {
            text.push_str(self);
        }
        text
    }

    pub fn trim_start(&self) -> &str {
        match self.chars().next() {
            Some(first) if first.is_whitespace() => self[first.len_utf8()..].trim_start(),
            _ => self,
        }
    }

    pub fn trim_end(&self) -> &str {
        match self.chars().next_back() {
            Some(last) if last.is_whitespace() => self[..self.len() - last.len_utf8()].trim_end(),
            _ => self,
        }
    }

    pub fn to_ascii_uppercase(&self) -> String {
        let mut text = String::new();
        for character in self.chars() {
            text.push(character.to_ascii_uppercase());
        }
        text
    }

    pub fn to_ascii_lowercase(&self) -> String {
        let mut text = String::new();
        for character in self.chars() {
            text.push(character.to_ascii_lowercase());
        }
        text
    }

    fn require_ascii(&self) -> &str {
        for character in self.chars() {
            character.require_ascii();
        }
        self
    }
}

#[partial]
pub trait FromStr: Sized {
    type Err;
    fn from_str(text: &str) -> Result<Self, Self::Err>;
}

impl<R: Positions> Index<R> for str {
    type Output = str;

    fn index(&self, range: R) -> &str {
        let Range { start, end } = range.within(self.len());
        for index in [start, end] {
            assert!(self.is_char_boundary(index), "byte index {index} is not a char boundary");
        }
        from_bytes(&self.as_bytes()[start..end])
    }
}

impl PartialEq for str {
    fn eq(&self, other: &str) -> bool { self.as_bytes() == other.as_bytes() }
}

impl Eq for str {}

impl PartialOrd for str {
    fn partial_cmp(&self, other: &str) -> Option<Ordering> { Some(Ord::cmp(self, other)) }
}

impl Ord for str {
    fn cmp(&self, other: &str) -> Ordering { Ord::cmp(self.as_bytes(), other.as_bytes()) }
}

impl Display for str {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad(self) }
}

impl Debug for str {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str("\"")?;
        for character in self.chars() {
            character.write_escaped('"', f)?;
        }
        f.write_str("\"")
    }
}

#[derive(Clone)]
pub struct Chars(&[u8]);

impl Iterator for Chars {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        let [first, ..] = *self.0 else { return None };
        let (length, mask) = match first {
            0x00..=0x7F => (1, 0x7F),
            0x80..=0xDF => (2, 0x1F),
            0xE0..=0xEF => (3, 0x0F),
            _ => (4, 0x07),
        };
        let mut code = (first & mask) as u32;
        let mut index = 1;
        while index < length {
            code = code << 6 | (self.0[index] & 0x3F) as u32;
            index += 1;
        }
        self.0 = self.0.after(length);
        Some(crate::intrinsics::reinterpret(code))
    }
}

impl DoubleEndedIterator for Chars {
    fn next_back(&mut self) -> Option<char> {
        let mut start = self.0.len().checked_sub(1)?;
        while self.0[start] & 0xC0 == 0x80 {
            start -= 1;
        }
        let last = Chars(self.0.after(start)).next();
        self.0 = self.0.before(start);
        last
    }
}

/// The second field is the length of the whole string.
#[derive(Clone)]
pub struct CharIndices(Chars, usize);

impl Iterator for CharIndices {
    type Item = (usize, char);
    fn next(&mut self) -> Option<(usize, char)> { Some((self.1 - self.0.0.len(), self.0.next()?)) }
}

#[derive(Clone)]
pub struct Bytes(crate::slice::Iter<u8>);

impl Iterator for Bytes {
    type Item = u8;
    fn next(&mut self) -> Option<u8> { self.0.next().copied() }
}

impl DoubleEndedIterator for Bytes {
    fn next_back(&mut self) -> Option<u8> { self.0.next_back().copied() }
}

pub struct SplitWhitespace(&str);

impl Iterator for SplitWhitespace {
    type Item = &str;

    fn next(&mut self) -> Option<&str> {
        let text = self.0.trim_start();
        let mut length = 0;
        for character in text.chars() {
            if character.is_whitespace() {
                break;
            }
            length += character.len_utf8();
        }
        self.0 = &text[length..];
        if length > 0 { Some(&text[..length]) } else { None }
    }
}
