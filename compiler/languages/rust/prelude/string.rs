use crate::cmp::Ordering;
use crate::fmt::{self, Debug, Display, Formatter};
use crate::ops::{Add, AddAssign, Deref};

#[derive(Default)]
pub struct String(Vec<u8>);

impl String {
    pub fn new() -> Self { String(Vec::new()) }
    pub fn with_capacity(room: usize) -> Self { String(Vec::with_capacity(room)) }
    pub fn len(&self) -> usize { self.0.len() }
    pub fn is_empty(&self) -> bool { self.0.is_empty() }
    pub fn as_str(&self) -> &str { crate::str::from_bytes(&self.0) }
    pub fn as_bytes(&self) -> &[u8] { &self.0 }
    pub fn clear(&mut self) { self.0.clear() }
    pub fn push_str(&mut self, text: &str) { self.0.move_in(text.as_bytes()) }
    pub fn push(&mut self, character: char) { self.push_str(character.encode(&mut [0; 4])) }

    pub fn insert(&mut self, index: usize, character: char) {
        self.insert_str(index, character.encode(&mut [0; 4]))
    }

    pub fn insert_str(&mut self, index: usize, text: &str) {
        *self = String::from(&self[..index]) + text + &self[index..];
    }

    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(self[..length.min(self.len())].len());
    }

    pub fn retain<F: FnMut(char) -> bool>(&mut self, mut keeps: F) {
        *self = self.chars().filter(|character| keeps(*character)).collect();
    }

    pub fn pop(&mut self) -> Option<char> {
        let last = self.chars().next_back()?;
        self.0.truncate(self.len() - last.len_utf8());
        Some(last)
    }
}

pub trait ToString {
    fn to_string(&self) -> String;
}

impl<T: Display + ?Sized> ToString for T {
    fn to_string(&self) -> String { format!("{}", *self) }
}

impl Deref for String {
    type Target = str;
    fn deref(&self) -> &str { self.as_str() }
}

impl Clone for String {
    fn clone(&self) -> Self { String::from(self.as_str()) }
}

impl From<&str> for String {
    fn from(text: &str) -> Self { String::new() + text }
}

impl From<&String> for String {
    fn from(text: &String) -> Self { text.clone() }
}

impl From<char> for String {
    fn from(character: char) -> Self { String::new() + character.encode(&mut [0; 4]) }
}

impl Add<&str> for String {
    type Output = String;

    fn add(mut self, text: &str) -> String {
        self.push_str(text);
        self
    }
}

impl AddAssign<&str> for String {
    fn add_assign(&mut self, text: &str) { self.push_str(text) }
}

/// What a `String` can be collected from.
#[partial]
trait Piece {
    fn add_to(self, text: &mut String);
}

impl Piece for char {
    fn add_to(self, text: &mut String) { text.push(self) }
}

impl Piece for &char {
    fn add_to(self, text: &mut String) { text.push(*self) }
}

impl Piece for &str {
    fn add_to(self, text: &mut String) { text.push_str(self) }
}

impl Piece for String {
    fn add_to(self, text: &mut String) { text.push_str(&self) }
}

impl<P: Piece> crate::iter::Growing<P> for String {
    fn grow(&mut self, piece: P) { piece.add_to(self) }
}

impl<P: Piece> FromIterator<P> for String {
    fn from_iter<I: IntoIterator<Item = P>>(pieces: I) -> Self {
        let mut text = String::new();
        for piece in pieces {
            piece.add_to(&mut text);
        }
        text
    }
}

impl PartialEq<String> for String {
    fn eq(&self, other: &String) -> bool { self.as_bytes() == other.as_bytes() }
}

impl PartialEq<str> for String {
    fn eq(&self, other: &str) -> bool { self.as_bytes() == other.as_bytes() }
}

impl PartialEq<&str> for String {
    fn eq(&self, other: &&str) -> bool { self.as_bytes() == other.as_bytes() }
}

impl PartialEq<String> for str {
    fn eq(&self, other: &String) -> bool { self.as_bytes() == other.as_bytes() }
}

impl PartialEq<String> for &str {
    fn eq(&self, other: &String) -> bool { self.as_bytes() == other.as_bytes() }
}

impl Eq for String {}

impl PartialOrd for String {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> { Some(Ord::cmp(self, other)) }
}

impl Ord for String {
    fn cmp(&self, other: &Self) -> Ordering { Ord::cmp(self.as_bytes(), other.as_bytes()) }
}

impl Display for String {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad(self) }
}

impl Debug for String {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(self.as_str(), f) }
}
