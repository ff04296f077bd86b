//! The counters that are functions, in the original's precisions.

use std::f64::consts::TAU;

use super::Dials;

#[derive(Clone, Copy)]
pub enum Function {
    Abs,
    Sqrt,
    Min,
    Max,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Arctan,
}

impl Function {
    pub fn of(self, first: i32, second: i32, dials: &Dials) -> i32 {
        let radians = f64::from(first) * TAU / f64::from(dials.circle);
        let scaled = |ratio: f64| ratio * f64::from(dials.multiplier);
        let ratio = f64::from(first as f32 / dials.divider as f32);
        let angle = |radians: f32| f64::from(radians * dials.circle as f32) / TAU;
        let result = match self {
            Self::Abs => return first.wrapping_abs(),
            Self::Min => return first.min(second),
            Self::Max => return first.max(second),
            Self::Sqrt => f64::from(first).sqrt(),
            Self::Sin => scaled(libm::sincos(radians).0),
            Self::Cos => scaled(libm::sincos(radians).1),
            Self::Tan => scaled(libm::tan(radians)),
            Self::Asin => angle(libm::asin(ratio) as f32),
            Self::Acos => angle(libm::acos(ratio) as f32),
            Self::Atan => angle(libm::atan2f(first as f32, dials.divider as f32)),
            Self::Arctan => angle(libm::atan2f(first as f32, second as f32)),
        };
        // What a PC makes of a result that does not fit, or is no number.
        if result.abs() < -f64::from(i32::MIN) { result as i32 } else { i32::MIN }
    }
}
