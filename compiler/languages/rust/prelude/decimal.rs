//! Prints floats exactly.
//!
//! A finite float is `mantissa * 2^exponent`, which has a finite decimal expansion, since
//! `2^-n = 5^n / 10^n`. For a fixed precision, round that expansion. For the shortest form, expand
//! also the points half way to the two neighbouring floats: any decimal between them reads back as
//! this float. Then keep one digit more at a time, until rounding down or up lands between them.

use crate::fmt::{self, Formatter};

/// Room for the five expansions that the shortest form needs. That of a subnormal `f64` has 769 digits.
pub(crate) const MOST_ROOM: usize = 5 * 780;
/// Enough for any number from 1e-8 to 1e38. Where elements are boxed, an array is on the heap.
pub(crate) const USUAL_ROOM: usize = 5 * 80;

/// `digits * 10^scale`, least significant digit first.
pub(crate) struct Decimal {
    digits: &mut [u8],
    length: usize,
    scale: isize,
}

impl Decimal {
    fn exact(mantissa: u64, exponent: i32, digits: &mut [u8]) -> Decimal {
        let mut value = Decimal { digits, length: 0, scale: if exponent < 0 { exponent as isize } else { 0 } };
        value.multiply_add(1, mantissa);
        let (base, mut remaining) = if exponent < 0 { (5, -exponent) } else { (2, exponent) };
        while remaining > 0 {
            let mut factor = 1;
            while remaining > 0 && factor < 1 << 56 {
                factor *= base;
                remaining -= 1;
            }
            value.multiply_add(factor, 0);
        }
        value
    }

    /// A tie goes to the even digit.
    pub(crate) fn rounded(mantissa: u64, exponent: i32, places: usize, room: &mut [u8]) -> Decimal {
        let mut value = Decimal::exact(mantissa, exponent, room);
        let last = -(places as isize);
        if value.scale < last {
            let next = value.digit(last - 1);
            let is_tie = next == 5 && value.lowest() == last - 1;
            let is_up = if is_tie { value.digit(last) % 2 == 1 } else { next >= 5 };
            value = value.cut(last, is_up, room);
        }
        value
    }

    /// At a power of two, the float below is half as far away as the one above.
    pub(crate) fn shortest(mantissa: u64, exponent: i32, is_power_of_two: bool, room: &mut [u8]) -> Decimal {
        if mantissa == 0 {
            return Decimal::exact(0, 0, room);
        }
        let part = room.len() / 5;
        let value = Decimal::exact(4 * mantissa, exponent - 2, room);
        let lower = Decimal::exact(4 * mantissa - 2 + is_power_of_two as u64, exponent - 2, room.after(part));
        let upper = Decimal::exact(4 * mantissa + 2, exponent - 2, room.after(2 * part));
        // A half-way point itself reads back as the float whose mantissa is even.
        let margin = (mantissa % 2) as i32;
        let mut last = upper.highest();
        loop {
            let down = value.cut(last, false, room.after(3 * part));
            let up = value.cut(last, true, room.after(4 * part));
            let (down_fits, up_fits) = (down.compare(&lower) >= margin, upper.compare(&up) >= margin);
            if up_fits && (!down_fits || value.digit(last - 1) >= 5) {
                return up;
            } else if down_fits {
                return down;
            }
            last -= 1;
        }
    }

    fn multiply_add(&mut self, factor: u64, mut carry: u64) {
        let mut index = 0;
        while index < self.length || carry > 0 {
            if index < self.length {
                carry += self.digits[index] as u64 * factor;
            }
            self.digits[index] = (carry % 10) as u8;
            carry /= 10;
            index += 1;
        }
        self.length = index;
    }

    /// The digit that counts `10^power`.
    fn digit(&self, power: isize) -> u8 {
        let index = power - self.scale;
        if index >= 0 && index < self.length as isize { self.digits[index as usize] } else { 0 }
    }

    fn highest(&self) -> isize { if self.length > 0 { self.scale + self.length as isize - 1 } else { 0 } }

    /// The power of the last digit that is not zero.
    fn lowest(&self) -> isize {
        let mut power = if self.length > 0 { self.scale } else { 0 };
        while power < self.highest() && self.digit(power) == 0 {
            power += 1;
        }
        power
    }

    /// Without the digits below `10^last`.
    fn cut(&self, last: isize, is_up: bool, digits: &mut [u8]) -> Decimal {
        let dropped = (last - self.scale) as usize;
        let length = if self.length > dropped { self.length - dropped } else { 0 };
        if length > 0 {
            crate::intrinsics::copy_elements(&self.digits[dropped], &digits[0], length);
        }
        let mut value = Decimal { digits, length, scale: last };
        value.multiply_add(1, is_up as u64);
        value
    }

    /// Negative, zero or positive.
    fn compare(&self, other: &Decimal) -> i32 {
        let mut power = if self.highest() > other.highest() { self.highest() } else { other.highest() };
        while (power >= self.scale || power >= other.scale) && self.digit(power) == other.digit(power) {
            power -= 1;
        }
        self.digit(power) as i32 - other.digit(power) as i32
    }

    /// Writes the digits from `first` down to `last`, with a point after the one for `units`.
    fn write_digits(&self, first: isize, units: isize, last: isize, f: &mut Formatter) {
        let mut power = first;
        while power >= last {
            f.text(if power == units - 1 { "." } else { "" });
            f.text(crate::str::from_bytes(&[b'0' + self.digit(power)]));
            power -= 1;
        }
    }

    pub(crate) fn write_plain(&self, sign: &str, least_places: usize, f: &mut Formatter) -> fmt::Result {
        let first = if self.highest() > 0 { self.highest() } else { 0 };
        let least = -(least_places as isize);
        let last = if self.lowest() < least { self.lowest() } else { least };
        let after = f.begin_number(sign, "", (first - last + 1) as usize + (last < 0) as usize);
        self.write_digits(first, 0, last, f);
        f.write_fill(after)
    }

    pub(crate) fn write_scientific(&self, sign: &str, f: &mut Formatter) -> fmt::Result {
        let (first, last) = (self.highest(), self.lowest());
        let size = if first < 0 { -first } else { first };
        let suffix = 2 + (first < 0) as usize + (size >= 10) as usize + (size >= 100) as usize;
        let after = f.begin_number(sign, "", (first - last + 1) as usize + (last < first) as usize + suffix);
        self.write_digits(first, first, last, f);
        write!(f, "e{first}");
        f.write_fill(after)
    }
}
