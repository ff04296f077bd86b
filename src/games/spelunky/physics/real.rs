//! The game's numbers.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

/// A float that compares as GameMaker's do: two values less than 1e-13 apart are equal.
#[derive(Clone, Copy, Debug, Default)]
pub struct Real(pub f64);

const TOLERANCE: f64 = 1e-13;
const DEGREE: f64 = std::f64::consts::PI / 180.0;
const TEN_THOUSAND: i64 = 10_000;

impl Real {
    pub const ZERO: Self = Self(0.0);

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// Limits its size.
    pub fn within(self, limit: f64) -> Self {
        if self.abs() > limit { Self(limit.copysign(self.0)) } else { self }
    }

    pub fn at_most(self, limit: f64) -> Self {
        if self > limit { Self(limit) } else { self }
    }

    /// Gives 0 in place of anything smaller in size.
    pub fn unless_under(self, size: f64) -> Self {
        if self.abs() < size { Self::ZERO } else { self }
    }

    /// To the nearest whole number, with halves going to the even one.
    #[inline]
    pub fn round(self) -> i32 {
        // Floats of this size have no fraction, so the sum's low bits are the rounded number.
        const SHIFT: f64 = (3_u64 << 51) as f64;
        (self.0 + SHIFT).to_bits() as i32
    }

    /// A cast would test for overflow, which is slow in a browser.
    #[inline]
    pub fn floor(self) -> i32 {
        let nearest = self.round();
        nearest - i32::from(f64::from(nearest) > self.0)
    }

    /// As the recordings report it.
    pub fn ten_thousandths(self) -> i64 {
        let size = (self.abs().0 * TEN_THOUSAND as f64 + 0.500001) as i64;
        if self.0 < 0.0 { -size } else { size }
    }

    pub fn reported(self) -> f64 {
        self.ten_thousandths() as f64 / TEN_THOUSAND as f64
    }

    pub fn length(x: Self, y: Self) -> Self {
        // Unlike the angles, a square root is the same on every platform.
        Self((x.0 * x.0 + y.0 * y.0).sqrt())
    }

    /// The angle of a step, in degrees from 0 to 360, counter-clockwise on screen.
    pub fn heading(x: Self, y: Self) -> Self {
        let angle = Self::degrees(libm::atan2(0.0 - y.0, x.0));
        if angle.0 < 0.0 { angle + 360.0 } else { angle }
    }

    pub fn degrees(radians: f64) -> Self {
        Self(radians * (180.0 / std::f64::consts::PI))
    }

    /// A step of one pixel along this heading.
    pub fn step(self) -> (Self, Self) {
        // No heading comes near this limit, which lets the compiler drop the code for huge angles.
        let size = (self.abs().0 * DEGREE).to_bits().min(1024_f64.to_bits());
        let (sine, cosine) = libm::sincos(f64::from_bits(size));
        let sine = if self.0.is_sign_negative() { -sine } else { sine };
        (Self(cosine), Self(-sine))
    }
}

impl From<i32> for Real {
    fn from(whole: i32) -> Self {
        Self(whole.into())
    }
}

impl From<f64> for Real {
    fn from(number: f64) -> Self {
        Self(number)
    }
}

impl<T: Into<Real> + Copy> PartialEq<T> for Real {
    #[inline]
    fn eq(&self, other: &T) -> bool {
        (*self - *other).abs().0 < TOLERANCE
    }
}

impl<T: Into<Real> + Copy> PartialOrd<T> for Real {
    #[inline]
    fn partial_cmp(&self, other: &T) -> Option<Ordering> {
        let difference = (*self - *other).0;
        Some(if difference >= TOLERANCE {
            Ordering::Greater
        } else if difference <= -TOLERANCE {
            Ordering::Less
        } else {
            Ordering::Equal
        })
    }

    #[inline]
    fn lt(&self, other: &T) -> bool {
        (*self - *other).0 <= -TOLERANCE
    }

    #[inline]
    fn le(&self, other: &T) -> bool {
        (*self - *other).0 < TOLERANCE
    }

    #[inline]
    fn gt(&self, other: &T) -> bool {
        (*self - *other).0 >= TOLERANCE
    }

    #[inline]
    fn ge(&self, other: &T) -> bool {
        (*self - *other).0 > -TOLERANCE
    }
}

impl Neg for Real {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

macro_rules! arithmetic {
    ($($operator:ident::$method:ident $(and $assigning:ident::$assign:ident)?),*) => {$(
        impl<T: Into<Real>> $operator<T> for Real {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                Self(self.0.$method(other.into().0))
            }
        }

        $(impl<T: Into<Real>> $assigning<T> for Real {
            #[inline]
            fn $assign(&mut self, other: T) {
                self.0.$assign(other.into().0);
            }
        })?
    )*};
}
arithmetic!(
    Add::add and AddAssign::add_assign,
    Sub::sub and SubAssign::sub_assign,
    Mul::mul and MulAssign::mul_assign,
    Div::div
);

impl fmt::Display for Real {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let size = self.abs().ten_thousandths();
        let sign = if self.ten_thousandths() < 0 { "-" } else { "" };
        let decimals = format!(".{:04}", size % TEN_THOUSAND);
        let decimals = decimals.trim_end_matches('0').trim_end_matches('.');
        write!(out, "{sign}{}{decimals}", size / TEN_THOUSAND)
    }
}
