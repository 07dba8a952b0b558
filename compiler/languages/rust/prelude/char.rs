use crate::fmt::{self, Debug, Display, Formatter};

/// Unicode's tables are left out, so a question that needs them is refused when it is asked.
impl char {
    pub const MIN: char = '\0';
    pub const MAX: char = '\u{10FFFF}';

    pub fn is_alphabetic(self) -> bool { self.require_ascii().is_ascii_alphabetic() }
    pub fn is_alphanumeric(self) -> bool { self.require_ascii().is_ascii_alphanumeric() }
    pub fn is_numeric(self) -> bool { self.require_ascii().is_ascii_digit() }
    pub fn is_uppercase(self) -> bool { self.require_ascii().is_ascii_uppercase() }
    pub fn is_lowercase(self) -> bool { self.require_ascii().is_ascii_lowercase() }
    pub fn is_digit(self, radix: u32) -> bool { self.to_digit(radix).is_some() }

    pub fn is_whitespace(self) -> bool {
        matches!(self, ' ' | '\t'..='\r' | '\u{85}' | '\u{A0}' | '\u{1680}' | '\u{2000}'..='\u{200A}')
            || matches!(self, '\u{2028}' | '\u{2029}' | '\u{202F}' | '\u{205F}' | '\u{3000}')
    }

    pub fn from_u32(code: u32) -> Option<char> {
        let is_valid = matches!(code, 0..=0xD7FF | 0xE000..=0x10FFFF);
        if is_valid { Some(crate::intrinsics::reinterpret(code)) } else { None }
    }

    pub fn from_digit(digit: u32, radix: u32) -> Option<char> {
        assert!(radix <= 36, "from_digit: radix is too high (maximum 36)");
        if digit < radix { Some(digit_symbol(digit as u8) as char) } else { None }
    }

    pub fn to_digit(self, radix: u32) -> Option<u32> {
        assert!(radix >= 2 && radix <= 36, "to_digit: invalid radix");
        let digit = match self.to_ascii_lowercase() {
            digit @ '0'..='9' => digit as u32 - '0' as u32,
            letter @ 'a'..='z' => letter as u32 - 'a' as u32 + 10,
            _ => return None,
        };
        if digit < radix { Some(digit) } else { None }
    }

    pub fn len_utf8(self) -> usize {
        match self as u32 {
            0..=0x7F => 1,
            0x80..=0x7FF => 2,
            0x800..=0xFFFF => 3,
            _ => 4,
        }
    }

    pub(crate) fn encode(self, buffer: &mut [u8; 4]) -> &str {
        let length = self.len_utf8();
        let mut code = self as u32;
        let mut index = length - 1;
        while index > 0 {
            buffer[index] = 0x80 | code as u8 & 0x3F;
            code >>= 6;
            index -= 1;
        }
        let marker = if length > 1 { 0xFF00u32 >> length } else { 0 };
        buffer[0] = (marker | code) as u8;
        crate::str::from_bytes(buffer.before(length))
    }

    pub(crate) fn require_ascii(self) -> char {
        if !self.is_ascii() {
            crate::panic::unsupported("the class or case of a character beyond ASCII");
        }
        self
    }

    pub(crate) fn write_escaped(self, quote: char, f: &mut Formatter) -> fmt::Result {
        match self {
            '\0' => f.write_str("\\0"),
            '\t' => f.write_str("\\t"),
            '\n' => f.write_str("\\n"),
            '\r' => f.write_str("\\r"),
            '\\' => f.write_str("\\\\"),
            _ if self == quote => write!(f, "\\{self}"),
            '\0'..='\x1F' | '\x7F'..='\u{A0}' | '\u{AD}' => write!(f, "\\u{{{:x}}}", self as u32),
            _ if self.is_surely_printable() => f.put(self),
            _ => crate::panic::unsupported("`{:?}` for a character of this script"),
        }
    }

    /// Latin, Greek, Cyrillic, common symbols, Chinese, Japanese, Korean and emoji.
    fn is_surely_printable(self) -> bool {
        matches!(
            self as u32,
            0x20..=0x2FF | 0x391..=0x3A1 | 0x3A3..=0x482 | 0x1E00..=0x1EFF | 0x2010..=0x2027
                | 0x2030..=0x205E | 0x20A0..=0x20BF | 0x2100..=0x218B | 0x2190..=0x23FF
                | 0x2500..=0x27FF | 0x3001..=0x3029 | 0x3041..=0x3096 | 0x30A1..=0x30FF
                | 0x4E00..=0x9FFF | 0xAC00..=0xD7A3 | 0x1F300..=0x1F6D7 | 0x1F900..=0x1F9FF
        )
    }
}

pub(crate) fn digit_symbol(digit: u8) -> u8 {
    if digit < 10 { b'0' + digit } else { b'a' + digit - 10 }
}

#[each(char, u8)]
impl Each {
    pub fn is_ascii(&self) -> bool { (*self as u32) < 0x80 }
    pub fn is_ascii_digit(&self) -> bool { matches!(*self as char, '0'..='9') }
    pub fn is_ascii_uppercase(&self) -> bool { matches!(*self as char, 'A'..='Z') }
    pub fn is_ascii_lowercase(&self) -> bool { matches!(*self as char, 'a'..='z') }
    pub fn is_ascii_alphabetic(&self) -> bool { self.is_ascii_uppercase() || self.is_ascii_lowercase() }
    pub fn is_ascii_alphanumeric(&self) -> bool { self.is_ascii_alphabetic() || self.is_ascii_digit() }

    pub fn to_ascii_uppercase(&self) -> Self {
        if self.is_ascii_lowercase() { (*self as u8 - 32) as Self } else { *self }
    }

    pub fn to_ascii_lowercase(&self) -> Self {
        if self.is_ascii_uppercase() { (*self as u8 + 32) as Self } else { *self }
    }
}

impl Display for char {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad(self.encode(&mut [0; 4])) }
}

impl Debug for char {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str("'")?;
        self.write_escaped('\'', f)?;
        f.write_str("'")
    }
}
