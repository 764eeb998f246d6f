//! What stops a program in one of the library's calls.

use crate::c::format::Specifier;
use crate::c::{Float, Int, Scalar};
use crate::console::{MAX_FILE_BYTES, MAX_INPUT_BYTES};
use crate::machine::{Fault, ProblemKind};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misuse {
    NoArgument(Specifier),
    /// `printf` is given this for it. A struct is no scalar.
    CannotPrint(Specifier, Option<Scalar>),
    /// `scanf` is given a value for it, and no address.
    NoAddress(Specifier),
    /// `scanf` is given the address of this for it.
    CannotStore(Specifier, Scalar),
    /// `scanf` is given a conversion that C does not have.
    BadConversion,
    /// C has the conversion, and the machine does not.
    Unsupported(Specifier),
    TooLong {
        size: u32,
        room: u32,
    },
    /// `sprintf` prints a string onto itself.
    PrintsOnItself,
    NullStream,
    ClosedStream,
    NotStream,
    Abort,
    InputFull,
    FilesFull,
}

impl From<Misuse> for Fault {
    fn from(misuse: Misuse) -> Self {
        Self::Library(misuse)
    }
}

impl Misuse {
    pub(in crate::machine) fn explain(self, code: &str) -> (ProblemKind, Message) {
        let kind = match self {
            Self::NoArgument(_)
            | Self::CannotPrint(..)
            | Self::Unsupported(_)
            | Self::BadConversion => ProblemKind::Uninitialized,
            Self::NullStream => ProblemKind::NullDereference,
            Self::ClosedStream => ProblemKind::UseAfterFree,
            Self::Abort => ProblemKind::Assertion,
            Self::InputFull | Self::FilesFull => ProblemKind::OutOfMemory,
            _ => ProblemKind::OutOfBounds,
        };
        (kind, self.cause(code))
    }

    fn cause(self, code: &str) -> Message {
        match self {
            Self::NoArgument(used) => {
                msg!("library-no-argument", code = code, used = used.to_string())
            }
            Self::CannotPrint(used, None) => {
                msg!("library-print-struct", code = code, used = used.to_string())
            }
            Self::CannotPrint(used, Some(given)) => match fitting(given) {
                Some((ty, [right, _])) => {
                    msg!(
                        "library-print-type",
                        code = code,
                        ty = ty,
                        used = used.to_string(),
                        right = right
                    )
                }
                None => msg!("library-print-pointer", code = code, used = used.to_string()),
            },
            Self::NoAddress(used) if b"s[".contains(&used.letter) => {
                msg!("library-no-array", code = code, used = used.to_string())
            }
            Self::NoAddress(used) => {
                msg!("library-no-address", code = code, used = used.to_string())
            }
            Self::CannotStore(used, given) => match fitting(given) {
                Some((ty, [_, right])) => {
                    msg!(
                        "library-store-type",
                        code = code,
                        ty = ty,
                        used = used.to_string(),
                        right = right
                    )
                }
                None => msg!("library-store-pointer", code = code, used = used.to_string()),
            },
            Self::BadConversion => msg!("library-bad-conversion", code = code),
            Self::Unsupported(used) => {
                msg!("library-unsupported", code = code, used = used.to_string())
            }
            Self::TooLong { size, room } => {
                msg!("library-too-long", code = code, size = size, room = room)
            }
            Self::PrintsOnItself => msg!("library-prints-on-itself", code = code),
            Self::NullStream => msg!("library-null-stream", code = code),
            Self::ClosedStream => msg!("library-closed-stream", code = code),
            Self::NotStream => msg!("library-not-stream", code = code),
            Self::Abort => msg!("library-abort"),
            Self::InputFull => msg!("library-input-full", limit = MAX_INPUT_BYTES >> 20),
            Self::FilesFull => msg!("library-files-full", limit = MAX_FILE_BYTES >> 20),
        }
    }
}

/// A number's type, with the conversions that print it and read it.
fn fitting(scalar: Scalar) -> Option<(&'static str, [&'static str; 2])> {
    Some(match scalar {
        Scalar::Pointer => return None,
        Scalar::Float(float @ Float::F32) => (float.name(), ["%f", "%f"]),
        Scalar::Float(float @ Float::F64) => (float.name(), ["%f", "%lf"]),
        Scalar::Int(int) => {
            let conversions = match int {
                Int::Bool => ["%d", "%hhu"],
                Int::I8 | Int::U8 => ["%c", "%c"],
                Int::I16 => ["%d", "%hd"],
                Int::U16 => ["%u", "%hu"],
                Int::I32 => ["%d", "%d"],
                Int::U32 => ["%u", "%u"],
                Int::I64 => ["%ld", "%ld"],
                Int::U64 => ["%lu", "%lu"],
            };
            (int.name(), conversions)
        }
    })
}
