//! The integer types.

use self::IntErrorKind::{Empty, InvalidDigit, NegOverflow, PosOverflow};
use crate::fmt::{self, Binary, Debug, Display, Formatter, LowerHex, Octal, UpperHex};
use crate::intrinsics::{self, add_overflows, mul_overflows, sub_overflows};

#[each(i8, u8)]
impl Each { pub const BITS: u32 = 8; }
#[each(i16, u16)]
impl Each { pub const BITS: u32 = 16; }
#[each(i32, u32)]
impl Each { pub const BITS: u32 = 32; }
#[each(i64, u64, isize, usize)]
impl Each { pub const BITS: u32 = 64; }
#[each(i128, u128)]
impl Each { pub const BITS: u32 = 128; }

#[each(unsigned)]
impl Each {
    pub const MIN: Self = 0;

    pub const fn abs_diff(self, other: Self) -> Self {
        if self > other { self - other } else { other - self }
    }

    pub const fn is_power_of_two(self) -> bool { self != 0 && self & (self - 1) == 0 }
    pub const fn div_ceil(self, other: Self) -> Self { self / other + (self % other != 0) as Self }
}

#[each(signed)]
impl Each {
    pub const MIN: Self = 1 << (Self::BITS - 1);

    pub const fn abs(self) -> Self { if self < 0 { -self } else { self } }
    pub const fn signum(self) -> Self { (self > 0) as Self - (self < 0) as Self }
    pub const fn is_positive(self) -> bool { self > 0 }
    pub const fn is_negative(self) -> bool { self < 0 }
}

#[each(integers)]
impl Each {
    pub const MAX: Self = !Self::MIN;

    pub const fn min_value() -> Self { Self::MIN }
    pub const fn max_value() -> Self { Self::MAX }
    pub const fn wrapping_add(self, other: Self) -> Self { intrinsics::wrapping_add(self, other) }
    pub const fn wrapping_sub(self, other: Self) -> Self { intrinsics::wrapping_sub(self, other) }
    pub const fn wrapping_mul(self, other: Self) -> Self { intrinsics::wrapping_mul(self, other) }
    pub const fn wrapping_neg(self) -> Self { intrinsics::wrapping_sub(0, self) }

    pub fn overflowing_add(self, other: Self) -> (Self, bool) {
        (self.wrapping_add(other), add_overflows(self, other))
    }

    pub fn overflowing_sub(self, other: Self) -> (Self, bool) {
        (self.wrapping_sub(other), sub_overflows(self, other))
    }

    pub fn overflowing_mul(self, other: Self) -> (Self, bool) {
        (self.wrapping_mul(other), mul_overflows(self, other))
    }

    pub fn checked_add(self, other: Self) -> Option<Self> {
        if add_overflows(self, other) { None } else { Some(self + other) }
    }

    pub fn checked_sub(self, other: Self) -> Option<Self> {
        if sub_overflows(self, other) { None } else { Some(self - other) }
    }

    pub fn checked_mul(self, other: Self) -> Option<Self> {
        if mul_overflows(self, other) { None } else { Some(self * other) }
    }

    pub fn checked_div(self, other: Self) -> Option<Self> {
        let overflows = self < 0 && self == Self::MIN && other == !0;
        if other == 0 || overflows { None } else { Some(self / other) }
    }

    pub fn checked_rem(self, other: Self) -> Option<Self> {
        Some(self - self.checked_div(other)? * other)
    }

    pub fn saturating_add(self, other: Self) -> Self {
        self.checked_add(other).unwrap_or(if other < 0 { Self::MIN } else { Self::MAX })
    }

    pub fn saturating_sub(self, other: Self) -> Self {
        self.checked_sub(other).unwrap_or(if other < 0 { Self::MAX } else { Self::MIN })
    }

    pub fn saturating_mul(self, other: Self) -> Self {
        let is_negative = (self < 0) != (other < 0);
        self.checked_mul(other).unwrap_or(if is_negative { Self::MIN } else { Self::MAX })
    }

    pub const fn pow(self, mut exponent: u32) -> Self {
        let (mut base, mut result) = (self, 1);
        while exponent > 0 {
            if exponent & 1 == 1 {
                result *= base;
            }
            exponent >>= 1;
            if exponent > 0 {
                base *= base;
            }
        }
        result
    }

    pub const fn rem_euclid(self, other: Self) -> Self {
        let remainder = self % other;
        if remainder >= 0 { remainder } else if other < 0 { remainder - other } else { remainder + other }
    }

    pub const fn div_euclid(self, other: Self) -> Self {
        let quotient = self / other;
        if self % other >= 0 { quotient } else if other < 0 { quotient + 1 } else { quotient - 1 }
    }

    pub const fn count_ones(mut self) -> u32 {
        let mut count = 0;
        while self != 0 {
            self &= self.wrapping_sub(1);
            count += 1;
        }
        count
    }

    pub const fn trailing_zeros(self) -> u32 { (!self & self.wrapping_sub(1)).count_ones() }

    pub const fn leading_zeros(self) -> u32 {
        let mut count = 0;
        while count < Self::BITS && (self >> (Self::BITS - 1 - count)) == 0 {
            count += 1;
        }
        count
    }

    /// In a radix that is a power of two, a negative number is shown as its bits.
    fn write_bits(self, bits: u32, prefix: &str, is_upper: bool, f: &mut Formatter) -> fmt::Result {
        let mut rest = self as u128 & u128::MAX >> (128 - Self::BITS);
        let mut buffer = [0u8; 128];
        let mut start = buffer.len();
        while rest != 0 || start == buffer.len() {
            start -= 1;
            let symbol = crate::char::digit_symbol(rest as u8 & ((1 << bits) - 1));
            buffer[start] = if is_upper { symbol.to_ascii_uppercase() } else { symbol };
            rest >>= bits;
        }
        f.pad_integer(false, prefix, buffer.after(start))
    }
}

#[each(integers)]
impl Display for Each {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut rest = *self;
        let mut buffer = [0u8; 40];
        let mut start = 40;
        while rest != 0 || start == 40 {
            start -= 1;
            let digit = (rest % 10) as i8;
            buffer[start] = b'0' + (if digit < 0 { -digit } else { digit }) as u8;
            rest /= 10;
        }
        f.pad_integer(*self < 0, "", buffer.after(start))
    }
}

#[each(integers, bool)]
impl Debug for Each {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(self, f) }
}

#[each(integers)]
impl Binary for Each {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { self.write_bits(1, "0b", false, f) }
}

#[each(integers)]
impl Octal for Each {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { self.write_bits(3, "0o", false, f) }
}

#[each(integers)]
impl LowerHex for Each {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { self.write_bits(4, "0x", false, f) }
}

#[each(integers)]
impl UpperHex for Each {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { self.write_bits(4, "0x", true, f) }
}

impl Display for bool {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad(if *self { "true" } else { "false" }) }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseIntError {
    kind: IntErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum IntErrorKind {
    Empty,
    InvalidDigit,
    PosOverflow,
    NegOverflow,
}

impl Display for ParseIntError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(match self.kind {
            Empty => "cannot parse integer from empty string",
            InvalidDigit => "invalid digit found in string",
            PosOverflow => "number too large to fit in target type",
            NegOverflow => "number too small to fit in target type",
        })
    }
}

#[each(integers)]
impl crate::str::FromStr for Each {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        let (digits, overflow) = match text.as_bytes() {
            [] => return Err(ParseIntError { kind: Empty }),
            [b'-', digits @ ..] if !digits.is_empty() && Self::MIN < 0 => (digits, NegOverflow),
            [b'+', digits @ ..] if !digits.is_empty() => (digits, PosOverflow),
            digits => (digits, PosOverflow),
        };
        let too_large = ParseIntError { kind: overflow };
        let mut value: Self = 0;
        for &symbol in digits {
            let digit = (symbol as char).to_digit(10).ok_or(ParseIntError { kind: InvalidDigit })? as Self;
            let tens = value.checked_mul(10).ok_or(too_large)?;
            let next = if overflow == NegOverflow { tens.checked_sub(digit) } else { tens.checked_add(digit) };
            value = next.ok_or(too_large)?;
        }
        Ok(value)
    }
}
