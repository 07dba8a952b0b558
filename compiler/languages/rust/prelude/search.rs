//! Searching a string for another, or for a character of some kind.

use crate::str::from_bytes;

impl str {
    pub fn starts_with<P: Pattern>(&self, pattern: P) -> bool { self.strip_prefix(pattern).is_some() }
    pub fn ends_with<P: Pattern>(&self, pattern: P) -> bool { self.strip_suffix(pattern).is_some() }
    pub fn contains<P: Pattern>(&self, pattern: P) -> bool { self.find(pattern).is_some() }
    pub fn find<P: Pattern>(&self, mut pattern: P) -> Option<usize> { Some(self.around(&mut pattern)?.0.len()) }
    pub fn split_once<P: Pattern>(&self, mut pattern: P) -> Option<(&str, &str)> { self.around(&mut pattern) }
    pub fn strip_prefix<P: Pattern>(&self, mut pattern: P) -> Option<&str> { pattern.strip_start(self) }
    pub fn strip_suffix<P: Pattern>(&self, mut pattern: P) -> Option<&str> { pattern.strip_end(self) }
    pub fn split<P: Pattern>(&self, pattern: P) -> Split<P> { Split(Some(self), pattern) }
    pub fn lines(&self) -> Lines { Lines(self) }

    pub fn replace<P: Pattern>(&self, pattern: P, replacement: &str) -> String {
        self.split(pattern).collect::<Vec<&str>>().join(replacement)
    }

    pub fn trim_start_matches<P: Pattern>(&self, mut pattern: P) -> &str { self.trimmed(|text| pattern.strip_start(text)) }
    pub fn trim_end_matches<P: Pattern>(&self, mut pattern: P) -> &str { self.trimmed(|text| pattern.strip_end(text)) }

    pub fn trim_matches<P: Characters>(&self, mut pattern: P) -> &str {
        self.trimmed(|text| pattern.strip_start(text)).trimmed(|text| pattern.strip_end(text))
    }

    fn trimmed<F: FnMut(&str) -> Option<&str>>(&self, mut strip: F) -> &str {
        let mut text = self;
        loop {
            match strip(text) {
                Some(rest) if rest.len() < text.len() => text = rest,
                _ => return text,
            }
        }
    }

    /// What precedes the first match, and what follows it.
    fn around<P: Pattern>(&self, pattern: &mut P) -> Option<(&str, &str)> {
        let mut start = 0;
        loop {
            let rest = self.tail(start);
            if let Some(after) = pattern.strip_start(rest) {
                return Some((self.head(start), after));
            }
            start += rest.chars().next()?.len_utf8();
        }
    }

    fn tail(&self, start: usize) -> &str { from_bytes(self.as_bytes().after(start)) }
    fn head(&self, end: usize) -> &str { from_bytes(self.as_bytes().before(end)) }
}

/// Each method gives the text without the match, if there is one at that end.
trait Pattern {
    fn strip_start(&mut self, text: &str) -> Option<&str>;
    fn strip_end(&mut self, text: &str) -> Option<&str>;
}

impl Pattern for &str {
    fn strip_start(&mut self, text: &str) -> Option<&str> {
        if text.as_bytes().starts_with(self.as_bytes()) { Some(text.tail(self.len())) } else { None }
    }

    fn strip_end(&mut self, text: &str) -> Option<&str> {
        let end = text.len().checked_sub(self.len())?;
        if *text.tail(end) == **self { Some(text.head(end)) } else { None }
    }
}

impl Pattern for &&str {
    fn strip_start(&mut self, text: &str) -> Option<&str> { text.strip_prefix(**self) }
    fn strip_end(&mut self, text: &str) -> Option<&str> { text.strip_suffix(**self) }
}

impl Pattern for &String {
    fn strip_start(&mut self, text: &str) -> Option<&str> { text.strip_prefix(self.as_str()) }
    fn strip_end(&mut self, text: &str) -> Option<&str> { text.strip_suffix(self.as_str()) }
}

impl<P: Characters> Pattern for P {
    fn strip_start(&mut self, text: &str) -> Option<&str> {
        let first = text.chars().next()?;
        if self.include(first) { Some(text.tail(first.len_utf8())) } else { None }
    }

    fn strip_end(&mut self, text: &str) -> Option<&str> {
        let last = text.chars().next_back()?;
        if self.include(last) { Some(text.head(text.len() - last.len_utf8())) } else { None }
    }
}

/// A pattern that matches one character.
trait Characters {
    fn include(&mut self, character: char) -> bool;
}

impl Characters for char {
    fn include(&mut self, character: char) -> bool { *self == character }
}

impl Characters for &[char] {
    fn include(&mut self, character: char) -> bool { self.contains(&character) }
}

impl<const N: usize> Characters for [char; N] {
    fn include(&mut self, character: char) -> bool { self.contains(&character) }
}

impl<const N: usize> Characters for &[char; N] {
    fn include(&mut self, character: char) -> bool { self.contains(&character) }
}

impl<F: FnMut(char) -> bool> Characters for F {
    fn include(&mut self, character: char) -> bool { self(character) }
}

pub struct Split<P>(Option<&str>, P);

impl<P: Pattern> Iterator for Split<P> {
    type Item = &str;

    fn next(&mut self) -> Option<&str> {
        let text = self.0.take()?;
        let Some((part, rest)) = text.around(&mut self.1) else { return Some(text) };
        if rest.len() == text.len() {
            crate::panic::unsupported("splitting at an empty string");
        }
        self.0 = Some(rest);
        Some(part)
    }
}

pub struct Lines(&str);

impl Iterator for Lines {
    type Item = &str;

    fn next(&mut self) -> Option<&str> {
        let text = self.0;
        let Some((line, rest)) = text.split_once('\n') else {
            self.0 = "";
            return if text.is_empty() { None } else { Some(text) };
        };
        self.0 = rest;
        Some(line.strip_suffix('\r').unwrap_or(line))
    }
}
