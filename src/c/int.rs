//! C's integer types and their arithmetic, as gcc has them on x86-64 Linux.
//!
//! A value is held in an `i64`: sign-extended if signed, and as its bits if unsigned.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Int {
    Bool,
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArithmeticError {
    DivisionByZero,
    Overflow,
    Shift,
}

impl Int {
    #[inline]
    pub fn size(self) -> u32 {
        match self {
            Self::Bool | Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 => 4,
            Self::I64 | Self::U64 => 8,
        }
    }

    #[inline]
    pub fn is_signed(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    pub fn promoted(self) -> Self {
        self.max(Self::I32)
    }

    /// The usual arithmetic conversions, which the variants are ordered for.
    pub fn common(self, other: Self) -> Self {
        self.promoted().max(other)
    }

    #[inline]
    pub fn convert(self, value: i64) -> i64 {
        match self {
            Self::Bool => (value != 0).into(),
            Self::I8 => (value as i8).into(),
            Self::U8 => (value as u8).into(),
            Self::I16 => (value as i16).into(),
            Self::U16 => (value as u16).into(),
            Self::I32 => (value as i32).into(),
            Self::U32 => (value as u32).into(),
            Self::I64 | Self::U64 => value,
        }
    }

    /// The result of arithmetic on `i64`s as this type, which wraps only if it is unsigned.
    #[inline(always)]
    fn fit(self, (value, wrapped): (i64, bool)) -> Result<i64, ArithmeticError> {
        let converted = self.convert(value);
        if self.is_signed() && (wrapped || converted != value) {
            return Err(ArithmeticError::Overflow);
        }
        Ok(converted)
    }

    /// The number that a value of this type stands for. Whatever is shown goes through this.
    pub fn number(self, value: i64) -> i128 {
        if self == Self::U64 { (value as u64).into() } else { value.into() }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::I8 => "char",
            Self::U8 => "unsigned char",
            Self::I16 => "short",
            Self::U16 => "unsigned short",
            Self::I32 => "int",
            Self::U32 => "unsigned",
            Self::I64 => "long",
            Self::U64 => "unsigned long",
        }
    }
}

impl BinaryOp {
    pub fn is_comparison(self) -> bool {
        use BinaryOp::*;
        matches!(self, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual)
    }

    pub fn symbol(self) -> &'static str {
        const SYMBOLS: [&str; 16] =
            ["+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^", "==", "!=", "<", "<=", ">", ">="];
        SYMBOLS[self as usize]
    }

    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight)
    }

    /// The type that it works in, and that of its result.
    pub fn types(self, left: Int, right: Int) -> (Int, Int) {
        let int = if self.is_shift() { left.promoted() } else { left.common(right) };
        (int, if self.is_comparison() { Int::I32 } else { int })
    }

    /// What an x86-64 gives where [`Self::apply`] finds an overflow, or a shift that is too far.
    pub fn wrapped(self, int: Int, left: i64, right: i64) -> i64 {
        int.convert(match self {
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::Multiply => left.wrapping_mul(right),
            Self::Divide => left,
            Self::ShiftLeft | Self::ShiftRight => {
                self.apply(int, left, right & (i64::from(int.size()) * 8 - 1)).unwrap_or(0)
            }
            _ => 0,
        })
    }

    /// `left op right`, both already of the promoted type `int`.
    #[inline(always)]
    pub fn apply(self, int: Int, left: i64, right: i64) -> Result<i64, ArithmeticError> {
        let signed = int.is_signed();
        let (left_bits, right_bits) = (left as u64, right as u64);
        let order = || if signed { left.cmp(&right) } else { left_bits.cmp(&right_bits) };
        Ok(match self {
            Self::Add => int.fit(left.overflowing_add(right))?,
            Self::Subtract => int.fit(left.overflowing_sub(right))?,
            Self::Multiply => int.fit(left.overflowing_mul(right))?,
            Self::Divide | Self::Remainder if right == 0 => {
                return Err(ArithmeticError::DivisionByZero);
            }
            Self::Divide if signed => int.fit(left.overflowing_div(right))?,
            Self::Divide => (left_bits / right_bits) as i64,
            Self::Remainder if signed => left - int.fit(left.overflowing_div(right))? * right,
            Self::Remainder => (left_bits % right_bits) as i64,
            Self::ShiftLeft | Self::ShiftRight if right_bits >= u64::from(int.size()) * 8 => {
                return Err(ArithmeticError::Shift);
            }
            // gcc defines a shift into the sign bit.
            Self::ShiftLeft => int.convert(left << right),
            Self::ShiftRight if signed => left >> right,
            Self::ShiftRight => (left_bits >> right) as i64,
            Self::BitAnd => left & right,
            Self::BitOr => left | right,
            Self::BitXor => left ^ right,
            Self::Equal => (left == right).into(),
            Self::NotEqual => (left != right).into(),
            Self::Less => order().is_lt().into(),
            Self::LessOrEqual => order().is_le().into(),
            Self::Greater => order().is_gt().into(),
            Self::GreaterOrEqual => order().is_ge().into(),
        })
    }
}
