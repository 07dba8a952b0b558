//! The float types. Only operations that IEEE 754 defines exactly are here: the last digit of `sin`
//! or `powf` depends on the C library.

use crate::decimal::{Decimal, MOST_ROOM, USUAL_ROOM};
use crate::fmt::{self, Debug, Display, Formatter};
use crate::intrinsics::reinterpret;

impl f32 {
    pub const MANTISSA_DIGITS: u32 = 24;
    pub const MAX_EXP: i32 = 128;
    pub const MAX: f32 = 3.4028235e38;
    pub const MIN_POSITIVE: f32 = 1.17549435e-38;
    pub const EPSILON: f32 = 1.1920929e-7;

    pub fn to_bits(self) -> u32 { reinterpret(self) }
    pub fn from_bits(bits: u32) -> f32 { reinterpret(bits) }
}

impl f64 {
    pub const MANTISSA_DIGITS: u32 = 53;
    pub const MAX_EXP: i32 = 1024;
    pub const MAX: f64 = 1.7976931348623157e308;
    pub const MIN_POSITIVE: f64 = 2.2250738585072014e-308;
    pub const EPSILON: f64 = 2.220446049250313e-16;

    pub fn to_bits(self) -> u64 { reinterpret(self) }
    pub fn from_bits(bits: u64) -> f64 { reinterpret(bits) }
}

#[each(floats)]
impl Each {
    pub const MIN: Self = -Self::MAX;
    pub const INFINITY: Self = 1.0 / 0.0;
    pub const NEG_INFINITY: Self = -1.0 / 0.0;
    pub const NAN: Self = 0.0 / 0.0;

    /// Negative values, and negative NaNs, are ordered against their bits.
    pub fn total_cmp(&self, other: &Self) -> crate::cmp::Ordering {
        let rank = |value: &Self| if value.is_sign_negative() { (0, !value.to_bits()) } else { (1, value.to_bits()) };
        rank(self).cmp(&rank(other))
    }

    pub fn is_nan(self) -> bool { self != self }
    pub fn is_finite(self) -> bool { self.abs() < Self::INFINITY }
    pub fn is_infinite(self) -> bool { self.abs() == Self::INFINITY }
    pub fn is_sign_negative(self) -> bool { self.to_bits() << 1 >> 1 != self.to_bits() }
    pub fn is_sign_positive(self) -> bool { !self.is_sign_negative() }
    pub fn abs(self) -> Self { Self::from_bits(self.to_bits() << 1 >> 1) }
    pub fn copysign(self, sign: Self) -> Self { if sign.is_sign_negative() { -self.abs() } else { self.abs() } }
    pub fn signum(self) -> Self { if self.is_nan() { self } else { Self::copysign(1.0, self) } }
    pub fn sqrt(self) -> Self { crate::intrinsics::sqrt(self) }
    pub fn recip(self) -> Self { 1.0 / self }
    pub fn max(self, other: Self) -> Self { if self.is_nan() || other > self { other } else { self } }
    pub fn min(self, other: Self) -> Self { if self.is_nan() || other < self { other } else { self } }
    pub fn fract(self) -> Self { self - self.trunc() }
    pub fn floor(self) -> Self { if self.trunc() > self { self.trunc() - 1.0 } else { self.trunc() } }
    pub fn ceil(self) -> Self { -(-self).floor() }

    pub fn trunc(self) -> Self {
        let may_have_fraction = self.abs() < 1.0 / Self::EPSILON;
        if may_have_fraction { (self as i64 as Self).copysign(self) } else { self }
    }

    pub fn round(self) -> Self {
        if self.fract().abs() >= 0.5 { self.trunc() + self.signum() } else { self.trunc() }
    }

    pub fn clamp(self, min: Self, max: Self) -> Self {
        assert!(min <= max);
        if self < min { min } else if self > max { max } else { self }
    }

    /// Multiplies in the same order as the real one, and so rounds alike.
    pub fn powi(self, exponent: i32) -> Self {
        let (mut base, mut result, mut rest) = (self, 1.0, exponent);
        while rest != 0 {
            if rest & 1 == 1 {
                result *= base;
            }
            base *= base;
            rest /= 2;
        }
        if exponent < 0 { 1.0 / result } else { result }
    }

    /// Only for a finite number. Without a precision, has the fewest digits that identify it.
    fn decimal(self, precision: Option<usize>, room: &mut [u8]) -> Decimal {
        let width = Self::MANTISSA_DIGITS - 1;
        let bits = self.abs().to_bits() as u64;
        let (biased, fraction) = ((bits >> width) as i32, bits & ((1 << width) - 1));
        let (mantissa, biased) = if biased > 0 { (fraction | 1 << width, biased) } else { (fraction, 1) };
        let exponent = biased - (Self::MAX_EXP - 1) - width as i32;
        match precision {
            Some(places) => Decimal::rounded(mantissa, exponent, places, room),
            None => Decimal::shortest(mantissa, exponent, fraction == 0, room),
        }
    }

    fn write(self, f: &mut Formatter, is_debug: bool) -> fmt::Result {
        let sign = if self.is_nan() { "" } else { f.sign(self.is_sign_negative()) };
        if !self.is_finite() {
            let after = f.begin_number(sign, "", 3);
            f.write_str(if self.is_nan() { "NaN" } else { "inf" })?;
            return f.write_fill(after);
        }
        if self == 0.0 || (self.abs() >= 1e-8 && self.abs() <= 1e38) {
            let mut room: [u8; USUAL_ROOM];
            self.write_finite(sign, is_debug, &mut room, f)
        } else {
            let mut room: [u8; MOST_ROOM];
            self.write_finite(sign, is_debug, &mut room, f)
        }
    }

    fn write_finite(self, sign: &str, is_debug: bool, room: &mut [u8], f: &mut Formatter) -> fmt::Result {
        let precision = f.precision();
        let decimal = self.decimal(precision, room);
        let is_extreme = self != 0.0 && (self.abs() < 1e-4 || self.abs() >= 1e16);
        match precision {
            Some(places) => decimal.write_plain(sign, places, f),
            None if is_debug && is_extreme => decimal.write_scientific(sign, f),
            None => decimal.write_plain(sign, is_debug as usize, f),
        }
    }
}

#[each(floats)]
impl Display for Each {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { self.write(f, false) }
}

#[each(floats)]
impl Debug for Each {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { self.write(f, true) }
}
