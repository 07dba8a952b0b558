pub use crate::builders::{DebugList, DebugStruct, DebugTuple};
use crate::intrinsics::{abort, write_error, write_output};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Error;

pub type Result = crate::result::Result<(), Error>;

pub trait Display { fn fmt(&self, f: &mut Formatter) -> Result; }
pub trait Debug { fn fmt(&self, f: &mut Formatter) -> Result; }
pub trait Binary { fn fmt(&self, f: &mut Formatter) -> Result; }
pub trait Octal { fn fmt(&self, f: &mut Formatter) -> Result; }
pub trait LowerHex { fn fmt(&self, f: &mut Formatter) -> Result; }
pub trait UpperHex { fn fmt(&self, f: &mut Formatter) -> Result; }

enum Sink {
    Output,
    Error,
    Text(&mut String),
    /// Passes text on, with four spaces before each line, for `{:#?}`.
    Indented { outer: &mut Formatter, at_line_start: &mut bool },
}

/// What follows the colon of a placeholder.
struct Options {
    fill: char,
    /// `<`, `^`, `>`, or a space if none is given.
    align: char,
    plus: bool,
    alternate: bool,
    zero: bool,
    width: Option<usize>,
    precision: Option<usize>,
}

const PLAIN: Options =
    Options { fill: ' ', align: ' ', plus: false, alternate: false, zero: false, width: None, precision: None };

pub struct Formatter {
    sink: Sink,
    options: Options,
    /// Set once an argument has returned an error, after which the macro writes nothing more.
    has_failed: bool,
}

/// What the formatting macros expand to.
impl Formatter {
    fn to(sink: Sink) -> Formatter { Formatter { sink, options: PLAIN, has_failed: false } }
    pub(crate) fn stdout() -> Formatter { Formatter::to(Sink::Output) }
    pub(crate) fn stderr() -> Formatter { Formatter::to(Sink::Error) }
    pub(crate) fn buffer() -> Formatter { Formatter::to(Sink::Text(&mut *Box::new(String::new()))) }
    pub fn __formatter(&mut self) -> Formatter { Formatter::to(self.sink) }

    pub(crate) fn panicking(heading: &str) -> Formatter {
        write_error(heading);
        Formatter::stderr()
    }

    pub(crate) fn text(&mut self, text: &str) {
        if self.has_failed {
            return;
        }
        match self.sink {
            Sink::Output => write_output(text),
            Sink::Error => write_error(text),
            Sink::Text(string) => string.push_str(text),
            Sink::Indented { outer, at_line_start } => {
                let mut rest = text.as_bytes();
                while let [byte, tail @ ..] = rest {
                    outer.text(if *at_line_start { "    " } else { "" });
                    outer.text(crate::str::from_bytes(rest.before(1)));
                    *at_line_start = *byte == b'\n';
                    rest = tail;
                }
            }
        }
    }

    pub(crate) fn options(
        &mut self,
        fill: char,
        align: char,
        plus: bool,
        alternate: bool,
        zero: bool,
        width: Option<usize>,
        precision: Option<usize>,
    ) {
        self.options = Options { fill, align, plus, alternate, zero, width, precision };
    }

    pub(crate) fn display<T: Display + ?Sized>(&mut self, value: &T) { if !self.has_failed { self.record(T::fmt(value, self)) } }
    pub(crate) fn debug<T: Debug + ?Sized>(&mut self, value: &T) { if !self.has_failed { self.record(T::fmt(value, self)) } }
    pub(crate) fn binary<T: Binary + ?Sized>(&mut self, value: &T) { if !self.has_failed { self.record(T::fmt(value, self)) } }
    pub(crate) fn octal<T: Octal + ?Sized>(&mut self, value: &T) { if !self.has_failed { self.record(T::fmt(value, self)) } }
    pub(crate) fn lower_hex<T: LowerHex + ?Sized>(&mut self, value: &T) { if !self.has_failed { self.record(T::fmt(value, self)) } }
    pub(crate) fn upper_hex<T: UpperHex + ?Sized>(&mut self, value: &T) { if !self.has_failed { self.record(T::fmt(value, self)) } }

    fn record(&mut self, result: Result) {
        self.has_failed = matches!(result, Err(_));
        self.options = PLAIN;
    }

    pub(crate) fn finish(self) -> Result { if self.has_failed { Err(Error) } else { Ok(()) } }
    pub(crate) fn abort(self) -> ! { abort() }

    pub(crate) fn printed(self) {
        if self.has_failed {
            panic!();
        }
    }

    pub(crate) fn into_string(self) -> String {
        self.printed();
        match self.sink {
            Sink::Text(string) => *string,
            _ => abort(),
        }
    }
}

/// A width or a precision that is given as an argument.
pub(crate) fn count(value: &usize) -> Option<usize> {
    assert!(*value <= 0xFFFF, "Formatting argument out of range");
    Some(*value)
}

/// What the impls of the formatting traits use.
impl Formatter {
    pub fn alternate(&self) -> bool { self.options.alternate }
    pub fn width(&self) -> Option<usize> { self.options.width }
    pub fn precision(&self) -> Option<usize> { self.options.precision }

    pub fn write_str(&mut self, text: &str) -> Result {
        self.text(text);
        Ok(())
    }

    pub fn pad(&mut self, text: &str) -> Result {
        let bytes = text.as_bytes();
        let (mut end, mut characters) = (0, 0);
        while end < bytes.len() {
            if bytes[end] & 0xC0 != 0x80 {
                if matches!(self.options.precision, Some(most) if characters == most) {
                    break;
                }
                characters += 1;
            }
            end += 1;
        }
        let after = self.begin_padding(characters, '<');
        self.text(crate::str::from_bytes(bytes.before(end)));
        self.write_fill(after)
    }

    pub(crate) fn put(&mut self, character: char) -> Result { self.write_str(character.encode(&mut [0; 4])) }

    pub(crate) fn indented(&mut self, at_line_start: &mut bool) -> Formatter {
        Formatter { sink: Sink::Indented { outer: self, at_line_start }, ..*self }
    }

    pub(crate) fn sign(&self, is_negative: bool) -> &str {
        if is_negative { "-" } else if self.options.plus { "+" } else { "" }
    }

    pub(crate) fn pad_integer(&mut self, is_negative: bool, prefix: &str, digits: &[u8]) -> Result {
        let prefix = if self.options.alternate { prefix } else { "" };
        let after = self.begin_number(self.sign(is_negative), prefix, digits.len());
        self.text(crate::str::from_bytes(digits));
        self.write_fill(after)
    }

    /// Writes all that precedes the digits, and gives how much fill must follow them.
    pub(crate) fn begin_number(&mut self, sign: &str, prefix: &str, digits: usize) -> usize {
        let length = sign.len() + prefix.len() + digits;
        let after = if self.options.zero { 0 } else { self.begin_padding(length, '>') };
        self.text(sign);
        self.text(prefix);
        if self.options.zero {
            self.repeat('0', self.spare(length));
        }
        after
    }

    pub(crate) fn write_fill(&mut self, count: usize) -> Result {
        self.repeat(self.options.fill, count);
        Ok(())
    }

    fn spare(&self, length: usize) -> usize {
        match self.options.width {
            Some(width) if width > length => width - length,
            _ => 0,
        }
    }

    fn begin_padding(&mut self, length: usize, usual_align: char) -> usize {
        let spare = self.spare(length);
        let before = match if self.options.align == ' ' { usual_align } else { self.options.align } {
            '<' => 0,
            '^' => spare / 2,
            _ => spare,
        };
        self.repeat(self.options.fill, before);
        spare - before
    }

    fn repeat(&mut self, character: char, mut count: usize) {
        while count > 0 {
            self.put(character);
            count -= 1;
        }
    }
}

#[vtable(write_str, write_char, write_fmt)]
pub trait Write {
    fn write_str(&mut self, text: &str) -> Result;
    fn write_char(&mut self, character: char) -> Result { self.write_str(character.encode(&mut [0; 4])) }
}

impl Write for String {
    fn write_str(&mut self, text: &str) -> Result { Ok(self.push_str(text)) }
}

impl Write for Formatter {
    fn write_str(&mut self, text: &str) -> Result { Formatter::write_str(self, text) }
}

impl String {
    pub fn __formatter(&mut self) -> Formatter { Formatter::to(Sink::Text(self)) }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> Result { f.pad("an error occurred when formatting an argument") }
}

impl<T: Display + ?Sized> Display for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
}

impl<T: Display + ?Sized> Display for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
}

impl<T: Debug + ?Sized> Debug for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
}

impl<T: Debug + ?Sized> Debug for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
}

impl<T: Binary + ?Sized> Binary for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
}

impl<T: Octal + ?Sized> Octal for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
}

impl<T: LowerHex + ?Sized> LowerHex for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
}

impl<T: UpperHex + ?Sized> UpperHex for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
}
