//! The functions of `math.h`, which give the same bits on every platform.

use super::Float;

/// A function, and the type that it answers in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Math(u8, Float);

type Function = fn(f64, f64) -> f64;

macro_rules! functions {
    ($($one:ident)+; $($two:ident)+; $($more:expr),+) => {
        &[
            $((stringify!($one), |x, _| libm::$one(x)),)+
            $((stringify!($two), libm::$two),)+
            $($more),+
        ]
    };
}

/// glibc's most used ones almost always round rightly, as `pxfm`'s do. With `libm`'s, the last bit
/// often differs, and with it `(int)(log(243) / log(3))`.
const FUNCTIONS: &[(&str, Function)] = functions!(
    sqrt cbrt exp2 expm1 log10 log1p sinh cosh tanh asinh acosh atanh erf erfc tgamma lgamma fabs
    floor ceil round trunc rint;
    hypot fmod remainder fmin fmax fdim copysign;
    ("exp", |x, _| pxfm::f_exp(x)),
    ("log", |x, _| pxfm::f_log(x)),
    ("log2", |x, _| pxfm::f_log2(x)),
    ("sin", |x, _| pxfm::f_sin(x)),
    ("cos", |x, _| pxfm::f_cos(x)),
    ("tan", |x, _| pxfm::f_tan(x)),
    ("asin", |x, _| pxfm::f_asin(x)),
    ("acos", |x, _| pxfm::f_acos(x)),
    ("atan", |x, _| pxfm::f_atan(x)),
    ("atan2", pxfm::f_atan2),
    ("pow", pxfm::f_pow),
    ("nearbyint", |x, _| libm::rint(x)),
    ("logb", |x, _| if x == 0.0 || !x.is_finite() { libm::log2(x.abs()) } else { libm::ilogb(x).into() }),
    ("__scale", |x, exponent| libm::scalbn(x, exponent as i32))
);

/// Outside their domains, glibc's answer `nan` for these, and `-nan` for the others.
const WITH_PLAIN_NAN: [&str; 4] = ["asin", "acos", "log10", "tgamma"];

impl Math {
    pub(super) fn named(name: &str) -> Option<Self> {
        let find = |name, float| {
            Some(Self(FUNCTIONS.iter().position(|function| function.0 == name)? as u8, float))
        };
        find(name, Float::F64).or_else(|| find(name.strip_suffix('f')?, Float::F32))
    }

    pub fn apply(self, first: i64, second: i64) -> i64 {
        let (name, function) = FUNCTIONS[usize::from(self.0)];
        let arguments = [first, second].map(Float::number);
        let result = function(arguments[0], arguments[1]);
        if !result.is_nan() || ["fabs", "copysign"].contains(&name) {
            return self.1.bits(result);
        }
        let made = if WITH_PLAIN_NAN.contains(&name) { 0x7ff8 << 48 } else { 0xfff8 << 48 };
        arguments.into_iter().find(|it| it.is_nan()).map_or(made, f64::to_bits) as i64
    }
}
